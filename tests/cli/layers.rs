//! The architecture page is true: imports run one way.

use std::collections::BTreeMap;

use petgraph::algo::tarjan_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::support::project;

#[test]
fn a_stage_of_a_class_imports_only_from_earlier_ones() {
    let page = std::fs::read_to_string(project("docs/architecture.md")).unwrap();
    let rows = page.lines().filter_map(|line| line.strip_prefix("- `class/")?.split('`').next());
    let stages: Vec<&str> = rows.collect();
    let place = |name: &str| stages.iter().position(|stage| *stage == name);

    let (source, mut imports) = (project("src/class"), 0);
    for entry in walkdir::WalkDir::new(&source).min_depth(1).into_iter().flatten() {
        let path = entry.path().strip_prefix(&source).unwrap().to_str().unwrap();
        let stage = path.split(['/', '\\', '.']).next().unwrap();
        if !path.ends_with(".rs") || ["mod", "properties"].contains(&stage) {
            continue;
        }
        for rest in std::fs::read_to_string(entry.path()).unwrap().split("crate::class::").skip(1) {
            let name = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(place(name).is_some() && place(name) <= place(stage), "{path} imports {name}");
            imports += 1;
        }
    }
    assert!(imports > 100);
}

#[test]
fn a_module_imports_only_from_lower_layers() {
    let page = std::fs::read_to_string(project("docs/architecture.md")).unwrap();
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `")?.split(" |").next());
    let layers: Vec<Vec<&str>> = rows
        .map(|row| row.split(['`', ',', ' ']).filter(|name| !name.is_empty()).collect())
        .collect();
    let layer_of = |name: &str| layers.iter().position(|layer| layer.contains(&name));

    let source = project("src");
    let mut imports = 0;
    for entry in walkdir::WalkDir::new(&source).into_iter().flatten() {
        let path = entry.path().strip_prefix(&source).unwrap();
        let Some(module) = path.iter().next().and_then(|top| top.to_str()?.split('.').next())
        else {
            continue;
        };
        // The harness is a crate of its own, so `crate::` means something else there.
        if path.extension().is_none_or(|ending| ending != "rs")
            || path.iter().any(|part| part == "harness")
            || ["main", "lib", "properties"].contains(&module)
        {
            continue;
        }
        let layer = layer_of(module).unwrap_or_else(|| panic!("{module} is not on the page"));
        for rest in std::fs::read_to_string(entry.path()).unwrap().split("crate::").skip(1) {
            let names = match rest.strip_prefix('{') {
                Some(list) => list.split('}').next().unwrap(),
                None => rest.split(|c: char| !c.is_alphanumeric()).next().unwrap(),
            };
            // Text that is written into a learner's file may name its crate too.
            let is_module = |name: &&str| name.starts_with(char::is_lowercase);
            for name in names.split(", ").filter(is_module).filter(|name| *name != module) {
                assert!(layer_of(name) > Some(layer), "{} imports {name}", path.display());
                imports += 1;
            }
        }
    }
    assert!(imports > 100);
}

/// A module's path from the crate's root, or that of an item.
type ItemPath = Vec<String>;

/// The text of each file, by its module.
struct Crate(BTreeMap<ItemPath, String>);

impl Crate {
    /// Each file is named from `src`.
    fn of(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let module = |file: &str| {
            let names = file.trim_end_matches(".rs").split(['/', '\\']);
            names.filter(|name| !["mod", "lib"].contains(name)).map(String::from).collect()
        };
        let code = |text: &str| {
            let lines = text.split("#[cfg(test)]\nmod tests").next().unwrap().lines();
            lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join(" ")
        };
        Self(files.into_iter().map(|(file, text)| (module(&file), code(&text))).collect())
    }

    /// Every path into the crate that a module's code has, in a `use` or anywhere else.
    fn paths_in(&self, module: &ItemPath) -> Vec<ItemPath> {
        let (code, mut paths) = (&self.0[module], Vec::new());
        let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
        let mut end = 0;
        for word in code.split_inclusive(|c| !is_in_path(c)) {
            end += word.len();
            let written = match word.strip_suffix("::{") {
                Some(stem) => {
                    let list = code[end..].split('}').next().unwrap().split(',');
                    let items = list.filter_map(|item| item.split_whitespace().next());
                    items.map(|item| format!("{stem}::{item}")).collect()
                }
                None if word.contains("::") => vec![word.trim_matches(|c| !is_in_path(c)).into()],
                None => Vec::new(),
            };
            paths.extend(written.iter().filter_map(|path| self.absolute(module, path)));
        }
        paths
    }

    fn absolute(&self, module: &ItemPath, written: &str) -> Option<ItemPath> {
        let mut path = module.clone();
        for name in written.split("::") {
            match name {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                _ => path.push(name.into()),
            }
        }
        let is_foreign = path.starts_with(module) && self.module_of(&path) == *module;
        (!is_foreign).then_some(path)
    }

    fn module_of(&self, path: &ItemPath) -> ItemPath {
        let mut starts = (0..=path.len()).rev().map(|length| path[..length].to_vec());
        starts.find(|start| self.0.contains_key(start)).unwrap()
    }

    /// The file that defines an item, which a `mod.rs` may only have taken from a file of its folder.
    fn home_of(&self, path: &ItemPath) -> ItemPath {
        let module = self.module_of(path);
        let Some(name) = path.get(module.len()) else { return module };
        let is_its_source =
            |other: &ItemPath| other.starts_with(&module) && other.last() == Some(name);
        match self.paths_in(&module).into_iter().find(is_its_source) {
            Some(source) => self.home_of(&source),
            None => module,
        }
    }

    /// The sets of files that import each other. A file may use what the `mod.rs` of its folder defines.
    fn rings(&self) -> Vec<Vec<String>> {
        let mut graph = DiGraph::<String, ()>::new();
        let nodes: BTreeMap<_, _> =
            self.0.keys().map(|module| (module, graph.add_node(module.join("::")))).collect();
        for module in self.0.keys() {
            let homes = self.paths_in(module).into_iter().map(|path| self.home_of(&path));
            for home in homes.filter(|home| !module.starts_with(home)) {
                graph.update_edge(nodes[module], nodes[&home], ());
            }
        }
        let rings = tarjan_scc(&graph).into_iter().filter(|ring| ring.len() > 1);
        let named = |mut ring: Vec<NodeIndex>| {
            ring.sort();
            ring.into_iter().map(|node| graph[node].clone()).collect()
        };
        rings.map(named).collect()
    }
}

#[test]
fn no_files_import_each_other() {
    let (source, mut files) = (project("src"), Vec::new());
    for entry in walkdir::WalkDir::new(&source).into_iter().flatten() {
        let file = entry.path().strip_prefix(&source).unwrap().to_str().unwrap();
        if file.ends_with(".rs") && !file.contains("harness") && file != "main.rs" {
            files.push((file.to_owned(), std::fs::read_to_string(entry.path()).unwrap()));
        }
    }
    assert!(files.len() > 100);
    // A node asks its dialect what it is, and a dialect reads and rewrites nodes.
    let types_of_a_tree = ["dialect", "mutants::writer", "node", "probes::writer", "vocabulary"];
    assert_eq!(Crate::of(files).rings(), [types_of_a_tree.map(|name| format!("syntax::{name}"))]);
}

#[test]
fn a_ring_is_found_through_a_list_an_inline_path_and_a_re_export() {
    let rings = |last: &str| {
        let files = [
            ("lib.rs", "mod a;"),
            ("a/mod.rs", "mod x; mod y; mod z; pub use x::X; pub struct A;"),
            ("a/x.rs", "use super::{A, y}; pub struct X;"),
            ("a/y.rs", "fn f() { crate::a::z::g() }"),
            ("a/z.rs", last),
        ];
        Crate::of(files.map(|(file, text)| (file.into(), text.into()))).rings()
    };
    assert_eq!(rings("use super::X;"), [["a::x", "a::y", "a::z"]]);
    assert!(rings("use super::A;").is_empty());
}

#[test]
fn nothing_above_the_seam_knows_of_processes_files_or_threads() {
    let mut files = 0;
    for module in ["exec", "runner", "judge", "observe", "diagnose", "explain", "grading"] {
        for entry in walkdir::WalkDir::new(project("src").join(module)).into_iter().flatten() {
            let text = std::fs::read_to_string(entry.path()).unwrap_or_default();
            for name in ["std::process", "std::fs", "std::thread", "std::env", "rayon", "tempfile"]
            {
                assert!(!text.contains(name), "{} uses {name}", entry.path().display());
            }
            files += 1;
        }
    }
    assert!(files > 100);
}
