//! The architecture page is true: imports run one way.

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
        let own = layer_of(module).unwrap_or_else(|| panic!("{module} is not on the page"));
        for rest in std::fs::read_to_string(entry.path()).unwrap().split("crate::").skip(1) {
            let names = match rest.strip_prefix('{') {
                Some(list) => list.split('}').next().unwrap(),
                None => rest.split(|c: char| !c.is_alphanumeric()).next().unwrap(),
            };
            // Text that is written into a learner's file may name its crate too.
            let is_module = |name: &&str| name.starts_with(char::is_lowercase);
            for name in names.split(", ").filter(is_module).filter(|name| *name != module) {
                assert!(layer_of(name) > Some(own), "{} imports {name}", path.display());
                imports += 1;
            }
        }
    }
    assert!(imports > 100);
}
