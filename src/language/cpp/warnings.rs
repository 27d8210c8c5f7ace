//! The warnings of GCC and of Clang that mean a fault, and not a matter of style.

use crate::language::CommonWarning;

const UNUSED: &[&str] = &["[-Wunused-value]", "[-Wunused-comparison]"];
const WRONG_FORMAT: &[&str] = &["expects argument of type", "format specifies type"];

pub const COMMON: &[CommonWarning] = &[
    always(&["[-Wreturn-local-addr]", "[-Wreturn-stack-address]"], "warning.local-address"),
    CommonWarning {
        words: &["assignment used as truth", "assignment as a condition"],
        confirms: |_, code| !takes_next_value(code),
        key: "warning.assigning-test",
    },
    always(&["[-Wmisleading-indentation]"], "warning.indentation"),
    always(&["self-comparison"], "warning.self-comparison"),
    always(&["'X<=Y<=Z'", "chained comparison"], "warning.chained-comparison"),
    always(&["around comparison in operand", "lower precedence than =="], "warning.precedence"),
    always(&["lower precedence than !="], "warning.precedence"),
    always(&["[-Wbool-compare]", "boolean expression is always"], "warning.truth-as-number"),
    always(&["of type 'bool' is always"], "warning.truth-as-number"),
    always(&["[-Wsequence-point]", "[-Wunsequenced]"], "warning.changed-twice"),
    always(&["[-Wsizeof-pointer-memaccess]", "[-Wsizeof-array-argument]"], "warning.pointer-size"),
    always(&["[-Wmemset-elt-size]"], "warning.memset-size"),
    always(&["[-Wmemset-transposed-args]"], "warning.memset-order"),
    always(&["expects a matching", "more '%' conversions"], "warning.format-count"),
    CommonWarning {
        words: WRONG_FORMAT,
        confirms: |said, code| code.contains("scanf") && !is_given_an_address(said),
        key: "warning.scanf-address",
    },
    CommonWarning {
        words: WRONG_FORMAT,
        confirms: |said, code| {
            code.starts_with("printf") && said.contains("type 'int'") && is_given_an_address(said)
        },
        key: "warning.printed-address",
    },
    CommonWarning {
        words: &["operand of comma"],
        confirms: |_, code| has_comma_in_index(code),
        key: "warning.comma-index",
    },
    CommonWarning {
        words: UNUSED,
        confirms: |_, code| moves_pointer(code),
        key: "warning.moved-pointer",
    },
    CommonWarning {
        words: &["statement with no effect", "statement has no effect", "comparison result unused"],
        confirms: |_, code| code.contains("==") && !is_start_of_for(code),
        key: "warning.unused-comparison",
    },
    CommonWarning {
        words: &["statement with no effect", "statement has no effect", "result unused"],
        confirms: |_, code| !is_start_of_for(code),
        key: "warning.no-effect",
    },
];

const fn always(words: &'static [&'static str], key: &'static str) -> CommonWarning {
    CommonWarning { words, confirms: |_, _| true, key }
}

/// Whether the argument that does not fit a format is a pointer.
fn is_given_an_address(said: &str) -> bool {
    said.rsplit_once("has type").is_some_and(|(_, given)| given.contains('*'))
}

/// As in `*count++`.
fn moves_pointer(code: &str) -> bool {
    let code = code.trim_end_matches([';', ' ']);
    code.starts_with('*') && (code.ends_with("++") || code.ends_with("--"))
}

/// As in `board[row, col]`.
fn has_comma_in_index(code: &str) -> bool {
    let mut indices = code.split('[').skip(1).filter_map(|rest| rest.split_once(']'));
    indices.any(|(index, _)| index.contains(',') && !index.contains('('))
}

/// The first `i` of `for (i; i < n; i++)` does no harm. GCC points at the loop, and Clang at the name.
fn is_start_of_for(code: &str) -> bool {
    let rest = code.strip_prefix("for").map(str::trim_start);
    rest.is_some_and(|rest| rest.starts_with('('))
        || code.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// As in `while (bit = free & -free)` or `if (cols = search(n))`, which are meant.
fn takes_next_value(code: &str) -> bool {
    let is_one_test = !code.contains("&&") && !code.contains("||");
    is_one_test && code.split_once('=').is_some_and(|(_, value)| value.contains(['&', '(']))
}
