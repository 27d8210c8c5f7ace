//! Where a file uses a library's name, or recursion.

use std::collections::HashSet;

use super::functions::Functions;
use super::{Construct, Node, Syntax};

/// The first line that imports `name`, calls it, or takes it under another name. What the file
/// itself gives that name does not count, and nor does a comment or a string.
pub fn name(syntax: &Syntax, name: &str) -> Option<u32> {
    let functions = Functions::of(syntax);
    let is_the_files = given_names(syntax).contains(name);
    let is_foreign_call = |node: Node, call: Node| {
        let is_named = |part: Node| {
            part.as_call().is_some_and(|call| call.name == node && call.receiver.is_some())
        };
        is_named(call) && functions.calls.iter().all(|local| local.node != call)
    };
    let is_used = |at: usize, node: Node| {
        node.lineage().any(imports)
            || (!syntax.is_quoted(at)
                && (!is_the_files || node.lineage().any(|outer| is_foreign_call(node, outer))))
    };
    let is_comment = |at: usize| syntax.at(at).is_none_or(Node::is_comment);
    let mut places = syntax.words(name).map(|span| span.start).filter(|at| !is_comment(*at));
    let at = places.find(|at| syntax.at(*at).is_some_and(|node| is_used(*at, node)))?;
    Some(syntax.text()[..at].matches('\n').count() as u32 + 1)
}

fn imports(node: Node) -> bool {
    match node.construct() {
        Construct::Import(_) => true,
        Construct::Call(call) => node.facts().import_functions.contains(&call.name.text()),
        _ => false,
    }
}

/// Those of its functions, its parameters, its variables and its fields.
fn given_names<'s>(syntax: &'s Syntax) -> HashSet<&'s str> {
    let given = |node: Node<'s>| {
        let mut names = match node.construct() {
            Construct::Function(function) => {
                let parameters = function.parameters.iter().map(|parameter| parameter.name);
                parameters.chain([function.name]).collect()
            }
            Construct::Closure { variables, .. } => variables,
            Construct::Loop(looped) => looped.variables,
            Construct::Assign(assign) => assign.targets,
            _ => Vec::new(),
        };
        names.extend(syntax.dialect.declared(node).into_iter().map(|(name, _)| name));
        names.into_iter().map(|name| name.last_token().text())
    };
    syntax.root().descendants().into_iter().flat_map(given).collect()
}

/// The line of the first call by which a function reaches itself. A method that hands its work on to
/// the library's method of the same name does not.
pub fn recursion(syntax: &Syntax) -> Option<u32> {
    let functions = Functions::of(syntax);
    let is_librarys = |call: Node| {
        let receiver = call.as_call().and_then(|call| call.receiver);
        call.method().is_some() && receiver.is_some_and(|on| !["self", "this"].contains(&on.text()))
    };
    let cycles = functions.cycles();
    let mut calls = cycles.iter().flat_map(|cycle| &cycle.inner).map(|call| call.node);
    calls.find(|call| !is_librarys(*call)).map(Node::line)
}
