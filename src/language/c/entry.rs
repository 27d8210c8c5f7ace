//! Calling a C function. An array does not carry its length, so only the lesson's own form has one.

use crate::course::{Case, Exercise};
use crate::model::answer::{Answer, Returns};
use crate::model::outline::Entry;

/// Whether the exercise gives n, and takes a number or a list of n numbers.
pub fn can_be_called(exercise: &Exercise) -> bool {
    let has_n_items = |case: &Case| match &case.answer {
        Answer::List(items) => case.input == items.len().to_string(),
        _ => true,
    };
    !exercise.has_args
        && matches!(exercise.returns, Returns::Number | Returns::List)
        && exercise.cases.iter().all(has_n_items)
}

/// The function that calls the entry before `main`. Only an integer takes `| 0`, so an entry of
/// another type does not build with it.
pub fn call(entry: &Entry, exercise: &Exercise) -> String {
    // C would take n for an address, where other languages refuse the call.
    if entry.takes_no_number {
        return "\n\n_Static_assert(0, \"the entry takes no number\");\n".to_owned();
    }
    let answer = if exercise.returns == Returns::List {
        r#"__grade_write(__grade_answer ? " [" : " N");
        for (__grade_number __grade_at = 0; __grade_answer && __grade_at < __grade_size(); ++__grade_at)
            __grade_write_integer(__grade_answer[__grade_at] | 0);
        if (__grade_answer) __grade_write(" ]");"#
    } else {
        "__grade_write_integer(__grade_answer | 0);"
    };
    format!(
        "\n\n__attribute__((__constructor__)) static void __grade_entry(void) {{
        if (!__grade_is_wanted()) return;
        __auto_type __grade_answer = {}(__grade_size());
        {answer}
        __grade_finish();
}}\n",
        entry.name
    )
}
