//! Other versions of an author's solution, with which `verify` tries a course.

use super::functions::Functions;
use super::outline::is_grader_call;
use super::probes::Setting;
use super::{Construct, Detail, Edits, Method, Node, Syntax};

fn is_step(node: Node) -> bool {
    is_grader_call(node, "place") || is_grader_call(node, "remove")
}

/// `None` if there is nothing to change.
fn edited(syntax: &Syntax, nodes: &[Node], edit: impl Fn(Node, &mut Edits)) -> Option<String> {
    let mut edits = Edits::default();
    nodes.iter().for_each(|node| edit(*node, &mut edits));
    (!nodes.is_empty()).then(|| edits.apply(syntax.text()))
}

/// With `nothing` in the place of each `grader` call.
pub fn without_calls(syntax: &Syntax, nothing: &str) -> Option<String> {
    let calls =
        Vec::from_iter(syntax.root().descendants().into_iter().filter(|node| is_step(*node)));
    edited(syntax, &calls, |call, edits| edits.replace(call.span(), nothing))
}

/// With code round what each loop over the choices goes over.
pub fn with_choices(syntax: &Syntax, [before, after]: [&str; 2]) -> Option<String> {
    let (functions, nodes) = (Functions::of(syntax), syntax.root().descendants());
    let setting = Setting::of(&functions, &nodes);
    let over = |node: &Node<'_>| match node.construct() {
        Construct::Loop(looped) if setting.chooses(*node) => looped.over.map(Node::span),
        _ => None,
    };
    let loops = Vec::from_iter(nodes.iter().copied().filter(|node| over(node).is_some()));
    edited(syntax, &loops, |looped, edits| {
        over(&looped).into_iter().for_each(|span| edits.wrap(span, before, after))
    })
}

/// With `nothing` for each change to a list that follows a recursive call in its block.
pub fn without_undos(syntax: &Syntax, nothing: &str) -> Option<String> {
    let (functions, nodes) = (Functions::of(syntax), syntax.root().descendants());
    let setting = Setting::of(&functions, &nodes);
    let undoes = |action: &Node| match action.construct() {
        Construct::Assign(assign) => {
            assign.targets.iter().all(|own| matches!(own.detail(), Some(Detail::Index { .. })))
        }
        _ => matches!(action.method(), Some(Method::PopLast | Method::Remove | Method::RemoveAt)),
    };
    let mut undos = Vec::new();
    for block in nodes
        .iter()
        .filter(|node| matches!(node.construct(), Construct::Block) && setting.is_in_search(**node))
    {
        let after =
            block.children().into_iter().skip_while(|own| !setting.recurses_within(*own)).skip(1);
        undos.extend(
            after.filter_map(|statement| statement.children().first().copied()).filter(undoes),
        );
    }
    edited(syntax, &undos, |undo, edits| edits.replace(undo.span(), nothing))
}
