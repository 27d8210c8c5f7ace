//! Makes one crate of a project's files. A Cargo package's library becomes a module of its program,
//! so that one build holds the probes of both.

use std::ops::Range;

use crate::exec::BuildRequest;
use crate::language::links::Paths;
use crate::language::rust::modules::{
    IMPORTS, LIBRARY_FILE, module_names, outside_crate, places_of_module,
};
use crate::model::part::Part;
use crate::syntax::{Construct, Edits, Node, Syntax};

const LIBRARY: &str = "__grade_library";

#[derive(Default)]
pub struct Layout {
    /// They make the library a module, and give it its name in each file that uses it.
    pub edits: Edits,
    /// What the crate's root has to put before the entry's name, such as `board::`.
    pub path_to_entry: String,
}

/// A file of the crate, with the path of its module.
struct Module<'a> {
    part: &'a Part,
    span: Range<usize>,
    nodes: Vec<Node<'a>>,
    path: String,
}

impl Layout {
    pub fn of(request: &BuildRequest) -> Self {
        let Some(root) = request.parts.last() else { return Self::default() };
        let program = modules_under(root, String::new(), request);
        let is_library = |part: &&Part| {
            part.name() == LIBRARY_FILE && program.iter().all(|module| module.part != *part)
        };
        let (mut edits, mut library) = (Edits::default(), Vec::new());
        if let Some(top) = request.parts.iter().find(is_library) {
            library = modules_under(top, format!("{LIBRARY}::"), request);
            let top_modules = declared_modules(&library[0].nodes);
            library.retain(|shared| program.iter().all(|module| module.part != shared.part));
            let up = "../".repeat(root.file.matches('/').count());
            let declared = format!("#[path = {:?}] mod {LIBRARY};", up + &top.file);
            add_item(&program[0], &declared, &mut edits);
            program.iter().for_each(|module| name_library(module, request.syntax, &mut edits));
            library
                .iter()
                .for_each(|module| reroot(module, &top_modules, request.syntax, &mut edits));
        }

        let mut modules = program.iter().chain(&library);
        let with_entry = modules.find(|module| Some(module.part) == request.entry_part());
        let path_to_entry = match with_entry {
            Some(module) if !imports_entry(request, root) => module.path.clone(),
            _ => String::new(),
        };
        Self { edits, path_to_entry }
    }
}

/// `top`, and every part that it leads to by `mod`.
fn modules_under<'a>(top: &'a Part, path: String, request: &BuildRequest<'a>) -> Vec<Module<'a>> {
    let paths = Paths::new(request.parts.iter().map(|part| &part.file));
    let items = request.syntax.root().children();
    let module = |file: &str, path| {
        let mut spans = Part::spans(request.parts, request.syntax.text());
        let (part, span) = spans.find(|(part, _)| part.file == file)?;
        let within = items.iter().filter(|item| span.contains(&item.span().start));
        Some(Module {
            part,
            nodes: within.flat_map(|item| item.descendants()).collect(),
            span,
            path,
        })
    };

    let (mut found, mut pending) = (Vec::<Module>::new(), Vec::from_iter(module(&top.file, path)));
    while let Some(outer) = pending.pop() {
        if found.iter().any(|known| known.part == outer.part) {
            continue;
        }
        for &item in &outer.nodes {
            let places = places_of_module(item, &outer.part.file);
            if let Some(file) = places.iter().find_map(|place| paths.find(&outer.part.file, place))
            {
                pending.extend(module(
                    file,
                    format!("{}{}::", outer.path, module_names(item).join("::")),
                ));
            }
        }
        found.push(outer);
    }
    found
}

/// Has the library go by the name that a file of the program calls it.
fn name_library(module: &Module, syntax: &Syntax, edits: &mut Edits) {
    let Some(name) = outside_crate(&module.nodes, syntax) else { return };
    for item in module.nodes.iter().filter(|node| IMPORTS.contains(&node.kind())) {
        match Vec::from_iter(item.text().trim_end_matches(';').split_whitespace())[..] {
            [.., "crate" | "use", imported] if imported == name => edits.blank(item.span()),
            [.., "crate" | "use", imported, "as", alias] if imported == name => {
                edits.replace(item.span(), &format!("use crate::{LIBRARY} as {alias};"));
            }
            _ => {}
        }
    }
    add_item(module, &format!("use crate::{LIBRARY} as {name};"), edits);
}

/// Has paths from the crate's root start at the library. In edition 2015 those include any `use` of
/// one of its `top` modules.
fn reroot(module: &Module, top: &[&str], syntax: &Syntax, edits: &mut Edits) {
    for word in syntax.words("crate").filter(|word| module.span.contains(&word.start)) {
        if syntax.text()[word.end..].starts_with("::") && !syntax.is_quoted(word.start) {
            edits.wrap(word, "", &format!("::{LIBRARY}"));
        }
    }
    let nearer = declared_modules(&module.nodes);
    let imports = module.nodes.iter().filter(|node| node.kind() == "use_declaration");
    for path in imports.filter_map(|import| import.field("argument")) {
        let first = path.text().split([':', ' ']).next().unwrap_or_default();
        if top.contains(&first) && !nearer.contains(&first) {
            edits.wrap(path.span(), &format!("crate::{LIBRARY}::"), "");
        }
    }
}

fn declared_modules<'s>(nodes: &[Node<'s>]) -> Vec<&'s str> {
    let modules = nodes.iter().filter(|node| node.kind() == "mod_item");
    modules.filter_map(|module| Some(module.field("name")?.text())).collect()
}

/// Puts an item after the last of a module's, and so before any comment that ends the file.
fn add_item(module: &Module, item: &str, edits: &mut Edits) {
    let end = module.nodes.iter().map(|node| node.span().end).max();
    edits.insert(end.unwrap_or(module.span.start), item);
}

fn imports_entry(request: &BuildRequest, root: &Part) -> bool {
    let Some(entry) = request.entry() else { return false };
    let name = entry.owner.as_ref().unwrap_or(&entry.name);
    let imports_it = |item: Node| match item.construct() {
        Construct::Import(names) if item.span().start > root.start => {
            names.iter().any(|imported| imported.text() == name)
        }
        _ => false,
    };
    request.syntax.root().children().into_iter().any(imports_it)
}
