//! The operators that all the languages share.

use super::{Node, Shift};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
}

/// `left operator right`
#[derive(Clone, Copy)]
pub struct Binary<'s> {
    pub left: Node<'s>,
    /// The operator as it is written.
    pub sign: Node<'s>,
    pub operator: Operator,
    pub right: Node<'s>,
}

impl Operator {
    pub fn spelled(sign: &str) -> Option<Self> {
        Some(match sign {
            "+" => Self::Add,
            "-" => Self::Subtract,
            "*" => Self::Multiply,
            "/" | "//" | "%" => Self::Divide,
            "==" => Self::Equal,
            "!=" => Self::Unequal,
            "<" => Self::Less,
            "<=" => Self::AtMost,
            ">" => Self::Greater,
            ">=" => Self::AtLeast,
            "&&" | "and" => Self::And,
            "||" | "or" => Self::Or,
            "&" => Self::BitAnd,
            "|" => Self::BitOr,
            "^" => Self::BitXor,
            "<<" => Self::ShiftLeft,
            ">>" => Self::ShiftRight,
            _ => return None,
        })
    }

    pub fn is_sum(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    pub fn is_ordering(self) -> bool {
        matches!(self, Self::Less | Self::AtMost | Self::Greater | Self::AtLeast)
    }

    pub fn is_comparison(self) -> bool {
        self.is_ordering() || matches!(self, Self::Equal | Self::Unequal)
    }

    pub fn is_logic(self) -> bool {
        matches!(self, Self::And | Self::Or)
    }

    pub fn is_bitwise(self) -> bool {
        matches!(self, Self::BitAnd | Self::BitOr | Self::BitXor)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight)
    }
}

impl<'s> Node<'s> {
    /// The node as one operator with its two operands.
    pub fn binary(self) -> Option<Binary<'s>> {
        let sign = self.field("operator").or_else(|| self.field("operators"))?;
        let operator = Operator::spelled(sign.text())?;
        let [left, right] = self.children()[..] else { return None };
        Some(Binary { left, sign, operator, right })
    }

    pub fn operator(self) -> Option<Operator> {
        self.binary().map(|binary| binary.operator)
    }

    /// The `+` of `x += y`, of `x = x + y` and of `x++`.
    pub fn updating_operator(self) -> Option<Operator> {
        let assign = self.as_assign()?;
        match assign.shift {
            Some(Shift::Up) => Some(Operator::Add),
            Some(Shift::Down) => Some(Operator::Subtract),
            None if assign.is_compound => {
                Operator::spelled(self.field("operator")?.text().strip_suffix('=')?)
            }
            None => {
                let operator = assign.value.operator()?;
                assign.folded().is_compound.then_some(operator)
            }
        }
    }
}
