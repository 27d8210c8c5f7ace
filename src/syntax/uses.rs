//! Where a file uses a library's name, or recursion.

use std::collections::{HashMap, HashSet};

use super::functions::Functions;
use super::{Construct, Function, Node, Syntax};

/// The first line that imports `name`, calls it, or takes it under another name. What the file
/// itself gives that name does not count, and nor does a comment or a string.
pub fn name(syntax: &Syntax, name: &str) -> Option<u32> {
    let functions = Functions::of(syntax);
    let is_the_files = variables(syntax).contains(name)
        || functions.defined.iter().any(|found| found.function.name.text() == name);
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

/// The names of its parameters, its variables and its fields.
fn variables<'s>(syntax: &'s Syntax) -> HashSet<&'s str> {
    let given = |node: Node<'s>| {
        let mut names = match node.construct() {
            Construct::Function(function) => {
                function.parameters.iter().map(|parameter| parameter.name).collect()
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
    let called = calls.find(|call| !is_librarys(*call));
    called.or_else(|| Some(handed_on(syntax, &functions).first()?.0)).map(Node::line)
}

/// Where a function reaches itself with no call that can be seen: it is handed to another, as in
/// `map(count, boards)`, or it is called within a macro. Gives the name there, and the function.
pub fn handed_on<'a, 's>(
    syntax: &'s Syntax,
    functions: &'a Functions<'s>,
) -> Vec<(Node<'s>, &'a Function<'s>)> {
    let variables = variables(syntax);
    let defined =
        functions.defined.iter().map(|found| (found.function.name.text(), &found.function));
    let by_name: HashMap<_, _> = defined.filter(|(name, _)| !variables.contains(name)).collect();
    let recursion = |name: Node<'s>| {
        let function = *by_name.get(name.text())?;
        let handed = name.lineage().take_while(|outer| outer.span().end == name.span().end).find(
            |part| {
                let call = part.parent().and_then(Node::parent).and_then(Node::as_call);
                part.parent().is_some_and(Node::is_macro)
                    || call.is_some_and(|call| call.arguments.contains(part))
            },
        )?;
        let scopes = functions.with_callees(syntax, function.body);
        scopes.iter().any(|scope| scope.holds(name)).then_some((handed, function))
    };
    syntax.root().names().into_iter().filter_map(recursion).collect()
}
