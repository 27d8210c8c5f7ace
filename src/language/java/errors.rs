//! javac's commonest errors.

use crate::language::CommonErrors;

pub const COMMON: CommonErrors = &[
    ("cannot find symbol", "mistake.unknown-name"),
    ("';' expected", "mistake.semicolon"),
    ("reached end of file", "mistake.unclosed"),
    ("')' expected", "mistake.unclosed"),
    ("unexpected return value", "mistake.return-value"),
    ("missing return value", "mistake.return-value"),
    ("incompatible types", "mistake.types"),
    ("missing return statement", "mistake.missing-return"),
    ("from a static context", "mistake.not-static"),
    ("might not have been initialized", "mistake.unset"),
    ("is already defined", "mistake.redeclared"),
    ("cannot be applied to given types", "mistake.arguments"),
    ("no suitable method", "mistake.arguments"),
    ("unreachable statement", "mistake.unreachable"),
    ("bad operand type", "mistake.operands"),
    ("incomparable types", "mistake.operands"),
    ("array required", "mistake.not-an-array"),
    ("unreported exception", "mistake.exception"),
    ("outside of loop", "mistake.stray-break"),
    ("outside switch or loop", "mistake.stray-break"),
    ("illegal start of", "mistake.syntax"),
];
