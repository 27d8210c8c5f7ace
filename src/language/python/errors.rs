//! Python's commonest syntax errors, in the words of its several versions.

use crate::language::CommonErrors;

pub const COMMON: CommonErrors = &[
    ("expected ':'", "mistake.colon"),
    ("expected an indented block", "mistake.empty-block"),
    ("unexpected indent", "mistake.extra-indent"),
    ("unindent does not match", "mistake.uneven-indent"),
    ("TabError", "mistake.tabs"),
    ("was never closed", "mistake.unclosed"),
    ("unexpected EOF", "mistake.unclosed"),
    ("unmatched", "mistake.unopened"),
    ("does not match opening", "mistake.unopened"),
    ("unterminated", "mistake.open-string"),
    ("while scanning", "mistake.open-string"),
    ("Maybe you meant '=='", "mistake.equals"),
    ("cannot assign to", "mistake.not-assignable"),
    ("'return' outside function", "mistake.stray-return"),
    ("'break' outside loop", "mistake.stray-break"),
    ("'continue' not properly in loop", "mistake.stray-break"),
    ("no binding for nonlocal", "mistake.no-outer"),
    ("global declaration", "mistake.late-declaration"),
    ("nonlocal declaration", "mistake.late-declaration"),
    ("invalid syntax", "mistake.syntax"),
];
