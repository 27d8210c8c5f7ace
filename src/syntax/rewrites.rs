//! Other versions of an author's solution, with which `verify` tries a course.

use super::functions::Functions;
use super::setting::Setting;
use super::{Edits, Method, Node, Syntax};

/// `None` if there is nothing to change.
fn edited(syntax: &Syntax, nodes: &[Node], edit: impl Fn(Node, &mut Edits)) -> Option<String> {
    let mut edits = Edits::default();
    nodes.iter().for_each(|node| edit(*node, &mut edits));
    (!nodes.is_empty()).then(|| edits.apply(syntax.text()))
}

/// With `nothing` in the place of each `grader` call.
pub fn without_calls(syntax: &Syntax, nothing: &str) -> Option<String> {
    let calls = syntax.root().find_all(Node::reports_step);
    edited(syntax, &calls, |call, edits| edits.replace(call.span(), nothing))
}

/// With code round what each loop over the choices goes over.
pub fn with_choices(syntax: &Syntax, [before, after]: [&str; 2]) -> Option<String> {
    let (functions, nodes) = (Functions::of(syntax), syntax.root().descendants());
    let setting = Setting::of(&functions, &nodes);
    let choosing = nodes.iter().filter(|node| setting.chooses(**node));
    let choices = Vec::from_iter(choosing.filter_map(|node| node.as_loop()?.over));
    edited(syntax, &choices, |over, edits| edits.wrap(over.span(), before, after))
}

/// With `nothing` for each change to a list that follows a recursive call in its block.
pub fn without_undos(syntax: &Syntax, nothing: &str) -> Option<String> {
    let (functions, nodes) = (Functions::of(syntax), syntax.root().descendants());
    let setting = Setting::of(&functions, &nodes);
    let undoes = |action: &Node| match action.as_assign() {
        Some(assign) => assign.targets.into_iter().all(Node::is_item),
        None => {
            matches!(action.method(), Some(Method::PopLast | Method::Remove | Method::RemoveAt))
        }
    };
    let mut undos = Vec::new();
    for block in nodes.iter().filter(|node| node.is_block() && setting.is_in_search(**node)) {
        let from_call =
            block.children().into_iter().skip_while(|part| !setting.recurses_within(*part));
        let actions = from_call.skip(1).filter_map(|part| part.children().first().copied());
        undos.extend(actions.filter(undoes));
    }
    edited(syntax, &undos, |undo, edits| edits.replace(undo.span(), nothing))
}
