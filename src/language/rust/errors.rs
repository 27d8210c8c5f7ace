//! rustc's commonest errors, by their codes or their words.

use crate::language::CommonErrors;

pub const COMMON: CommonErrors = &[
    ("E0412", "mistake.unknown-type"),
    ("cannot find type", "mistake.unknown-type"),
    ("undeclared type", "mistake.unknown-type"),
    ("E0425", "mistake.unknown-name"),
    ("E0308", "mistake.types"),
    ("cannot be indexed by", "mistake.index-type"),
    ("E0277", "mistake.operands"),
    ("E0368", "mistake.operands"),
    ("E0369", "mistake.operands"),
    ("E0384", "mistake.immutable"),
    ("E0594", "mistake.immutable"),
    ("E0596", "mistake.immutable"),
    ("E0382", "mistake.moved"),
    ("E0499", "mistake.borrowed"),
    ("E0502", "mistake.borrowed"),
    ("E0061", "mistake.arguments"),
    ("E0599", "mistake.no-member"),
    ("E0434", "mistake.inner-function"),
    ("E0381", "mistake.unset"),
    ("unclosed delimiter", "mistake.unclosed"),
    ("closing delimiter", "mistake.unopened"),
    ("expected `;`", "mistake.semicolon"),
];
