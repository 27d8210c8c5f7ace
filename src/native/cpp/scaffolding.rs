//! What is added to a learner's file: checks of its indices, and the call of its entry.

use super::habits;
use crate::exec::BuildRequest;
use crate::language::cpp::dialect;
use crate::model::outline::Entry;
use crate::syntax::outline::JUDGES_CLASS;
use crate::syntax::{Construct, Detail, Edits, Node, Syntax};

/// The compiler checks the indices into arrays. Those into a vector or a string are checked here.
pub fn index_checks(syntax: &Syntax) -> Edits {
    let mut edits = Edits::default();
    let is_constant = |node: Node| {
        matches!(node.kind(), "array_declarator" | "template_argument_list" | "preproc_if")
    };
    for node in syntax.root().reach(|node| !is_constant(node)) {
        let Some(Detail::Index { list, index }) = node.detail() else { continue };
        if can_be_read_twice(list) && !dialect::is_list(index) {
            edits.wrap(
                index.span(),
                &format!("__grade::__checked({}, (", list.text()),
                &format!("), {})", index.line()),
            );
        }
    }
    edits
}

/// Takes out each `#line`, after which the compiler would name lines that the file does not have.
pub fn own_lines(syntax: &Syntax) -> Edits {
    let mut edits = Edits::default();
    let renumbers =
        |node: &Node| node.field("directive").is_some_and(|word| word.text().ends_with("line"));
    syntax
        .root()
        .descendants()
        .into_iter()
        .filter(renumbers)
        .for_each(|node| edits.blank(node.span()));
    edits
}

fn can_be_read_twice(list: Node) -> bool {
    const LONGEST: usize = 80;
    let has_effect = |part: Node| {
        matches!(part.construct(), Construct::Assign(_) | Construct::Call(_) | Construct::Quoted)
    };
    list.text().len() <= LONGEST
        && !list.text().contains('\n')
        && !list.descendants().into_iter().any(has_effect)
}

/// Whether the file leaves its includes to an online judge, which gives it the whole library.
pub fn leans_on_judge(syntax: &Syntax) -> bool {
    let is_class = |item: Node| item.field("name").is_some_and(|name| name.text() == JUDGES_CLASS);
    syntax.root().children().into_iter().any(is_class) && habits::mains(syntax).is_empty()
}

/// Whether the file speaks of a namespace `grader`, even within a macro.
pub fn uses_grader(syntax: &Syntax) -> bool {
    let text = syntax.text();
    syntax.words("grader").any(|word| {
        text[word.end..].trim_start().starts_with("::")
            || text[..word.start].trim_end().ends_with("namespace")
    })
}

/// Whether a C++ file says that some of its functions are C's.
pub fn links_with_c(syntax: &Syntax) -> bool {
    let text = syntax.text();
    syntax.words("extern").any(|word| {
        text[word.end..].trim_start().starts_with("\"C\"") && !syntax.is_quoted(word.start)
    })
}

/// The line that calls the entry, once the file's own globals are made and before its `main`. It
/// has no word that the file may have defined as a macro, as `int` often is.
pub fn call(entry: &Entry, BuildRequest { exercise, .. }: &BuildRequest) -> String {
    let owner = entry.owner.as_ref().map(|class| format!("(new {class}())->")).unwrap_or_default();
    let arguments: Vec<String> =
        (0..exercise.arity()).map(|at| format!("__grade::__argument({at})")).collect();
    format!(
        "\n\nstatic __grade_number __grade_entry = __grade_is_wanted() && __grade::__give({owner}{}({}));\n",
        entry.name,
        arguments.join(", ")
    )
}
