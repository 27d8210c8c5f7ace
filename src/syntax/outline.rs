//! The ways into a file, and the few other facts about it that feedback points to.

pub use super::functions::JUDGES_CLASS;
use super::functions::{Defined, Functions};
use super::{Construct, Node, Syntax, guess};
use crate::model::outline::{Entry, Outline};

const LESSONS_FUNCTION: (&str, usize) = ("place", 5);

/// `entries` are the names that the exercise's function may have, the usual one first, and
/// `arity` is how many arguments it takes.
pub fn outline(syntax: &Syntax, entries: &[String], arity: usize) -> Outline {
    let functions = Functions::of(syntax);
    let nodes = syntax.root().descendants();
    let names = Vec::from_iter(nodes.iter().filter(|node| node.is_name()));
    let mentions = |wanted: &str| {
        names.iter().any(|name| name.text() == wanted) || unparsed(syntax, wanted).is_some()
    };
    let reads_input = syntax.facts.input_names.iter().any(|name| mentions(name));

    let mut outline = Outline {
        reads_input,
        own_grader: nodes.iter().copied().any(hides_grader),
        // A call that is made under another name is still seen when the file runs.
        calls_grader: nodes.iter().any(|node| node.calls_grader("place")),
        calls_remove: nodes.iter().any(|node| node.calls_grader("remove")),
        sorts: nodes.iter().copied().any(is_sorting),
        recursive_call: functions.cycles().first().map(|cycle| cycle.inner[0].node.line()),
        ..Outline::default()
    };
    for name in entries {
        let Some(index) = find(&functions, name, arity) else {
            // A list called `solution` is common, so only the usual name can be an alias.
            if Some(name) == entries.first() {
                outline.entries.extend(alias(syntax, name));
            }
            continue;
        };
        let (found, is_helper) = (&functions.defined[index], is_helper(&functions, index));
        if reads_input && is_helper {
            continue;
        }
        if found.function.takes(arity) {
            outline.entries.push(Entry { is_helper, ..entry(found) });
        } else if outline.misfit.is_none() {
            let mut calls = functions.calls.iter().filter(|call| call.callee == index);
            let is_helper = calls.any(|call| call.caller != Some(index));
            outline.misfit = Some(Entry { is_helper, ..entry(found) });
        }
    }
    if outline.entries.is_empty() && outline.misfit.is_none() {
        outline.entries.extend(entries.iter().find_map(|name| presumed(syntax, &functions, name)));
    }
    // A function that recurses on its one argument is more likely the search than its entry.
    outline.entries.sort_by_key(|entry| entry.is_helper);

    if outline.entries.is_empty() {
        let guessed = guess::entry(&functions, arity).map(entry);
        outline.guess = guessed.map(|entry| Entry { is_guessed: true, ..entry });
    }

    let (name, arguments) = LESSONS_FUNCTION;
    let lessons = find(&functions, name, arguments).map(|index| &functions.defined[index].function);
    let gives_answer = reads_input || !outline.entries.is_empty();
    outline.lessons_function =
        !gives_answer && lessons.is_some_and(|f| f.owner.is_none() && f.takes(arguments));
    outline
}

/// The function of this name that can be called from outside. A later one replaces an earlier,
/// and one that takes `arity` arguments is preferred to one that does not.
fn find(functions: &Functions, name: &str, arity: usize) -> Option<usize> {
    let is_in_reach = |found: &Defined| found.function.name.text() == name && found.is_in_reach();
    let in_reach = functions.defined.iter().enumerate().filter(|(_, found)| is_in_reach(found));
    in_reach.max_by_key(|(_, found)| found.function.takes(arity)).map(|(index, _)| index)
}

fn entry(Defined { function, .. }: &Defined) -> Entry {
    Entry {
        name: function.name.text().to_owned(),
        owner: function.owner.map(str::to_owned),
        takes_self: function.takes_self,
        takes_no_number: function.parameters.first().is_some_and(|first| !first.may_be_integer),
        line: function.name.line(),
        ..Entry::default()
    }
}

/// The entry that a file may have where the parser cannot tell. Building and running it will.
fn presumed(syntax: &Syntax, functions: &Functions, name: &str) -> Option<Entry> {
    let is_known = functions.defined.iter().any(|found| found.function.name.text() == name);
    let is_helper = |index| is_helper(functions, index);
    if (is_known && !syntax.has_error()) || find(functions, name, 0).is_some_and(is_helper) {
        return None;
    }
    let line = unparsed(syntax, name)?.line();
    let owner = unparsed(syntax, JUDGES_CLASS).map(|_| JUDGES_CLASS.to_owned());
    Some(Entry { name: name.to_owned(), owner, is_presumed: true, line, ..Entry::default() })
}

/// Where a word stands in a macro, or anywhere in a file that the grammar does not take.
fn unparsed<'s>(syntax: &'s Syntax, word: &str) -> Option<Node<'s>> {
    let is_gap = |node: &Node| syntax.has_gaps && !node.is_name();
    let hides =
        |node: &Node| syntax.has_error() || is_gap(node) || node.lineage().any(Node::is_macro);
    let in_code = syntax.words(word).filter(|span| !syntax.is_quoted(span.start));
    in_code.filter_map(|span| syntax.at(span.start)).find(hides)
}

/// Whether it looks like a part of a program: the file calls it, and it recurses on its one
/// argument or gives nothing back.
fn is_helper(functions: &Functions, index: usize) -> bool {
    let function = &functions.defined[index].function;
    let calls = || functions.calls.iter().filter(|call| call.callee == index);
    let recurses = calls().any(|call| call.caller == Some(index));
    let is_called = calls().any(|call| call.caller != Some(index));
    is_called && ((recurses && function.parameters.len() == 1) || !function.returns_value)
}

/// The entry that `solve = count`, or an import, makes at the top level.
fn alias(syntax: &Syntax, name: &str) -> Option<Entry> {
    let top_level = syntax.root().reach(|node| !node.is_function());
    let mut bound = top_level.into_iter().flat_map(|node| match node.construct() {
        Construct::Assign(assign) => assign.targets,
        Construct::Import(names) => names,
        _ => Vec::new(),
    });
    let line = bound.find(|target| target.text() == name)?.line();
    Some(Entry { name: name.to_owned(), line, ..Entry::default() })
}

fn hides_grader(node: Node) -> bool {
    node.dialect().is_module(node) && node.field("name").is_some_and(|name| name.text() == "grader")
}

fn is_sorting(node: Node) -> bool {
    let name = node.as_call().map_or("", |call| call.name.text());
    name.contains("sort") || name == "reverse"
}
