//! How the code indexes a list, so that a long one can be shown round the item in use.

use super::traits::indexing;
use crate::syntax::{Node, Operator};

/// An index that is nested more deeply than this is not worked out.
const DEEPEST: usize = 8;

#[derive(Clone, PartialEq)]
pub enum Indexing {
    None,
    /// With each index that is a sum, the nearest first.
    List(Vec<Sum>),
    Grid,
}

/// Names and numbers that are added and taken away.
#[derive(Clone, Default, PartialEq)]
pub struct Sum {
    constant: i64,
    /// Each with its factor.
    names: Vec<(i64, String)>,
}

/// How the pieces of `code` index what has this name.
pub fn indexing_of(name: &str, code: &[Node]) -> Indexing {
    let items =
        Vec::from_iter(code.iter().flat_map(|part| part.descendants()).filter_map(indexing));
    let is_row = |list: Node| indexing(list).is_some_and(|(grid, _)| grid.text() == name);
    if items.iter().any(|(list, _)| is_row(*list)) {
        return Indexing::Grid;
    }
    let indices = Vec::from_iter(items.into_iter().filter(|(list, _)| list.text() == name));
    if indices.is_empty() {
        return Indexing::None;
    }
    Indexing::List(indices.into_iter().filter_map(|(_, index)| Sum::of(index)).collect())
}

impl Sum {
    fn of(expression: Node) -> Option<Self> {
        let mut sum = Self::default();
        sum.add(expression, 1, DEEPEST)?;
        Some(sum)
    }

    fn add(&mut self, term: Node, factor: i64, depth: usize) -> Option<()> {
        let depth = depth.checked_sub(1)?;
        if let Some(number) = term.integer().or_else(|| macro_number(term)) {
            self.constant = self.constant.checked_add(number.checked_mul(factor)?)?;
        } else if term.is_path() {
            self.names.push((factor, term.text().to_owned()));
        } else if let Some(binary) = term.binary() {
            let sign = match binary.operator {
                Operator::Add => 1,
                Operator::Subtract => -1,
                _ => return None,
            };
            self.add(binary.left, factor, depth)?;
            self.add(binary.right, factor * sign, depth)?;
        } else if term.is_bracketed() {
            self.add(*term.children().first()?, factor, depth)?;
        } else if term.kind().ends_with("cast_expression") {
            self.add(term.field("value")?, factor, depth)?;
        } else {
            return None;
        }
        Some(())
    }

    /// `None` if the value of one of its names is not known.
    pub fn value(&self, value_of: impl Fn(&str) -> Option<i64>) -> Option<i64> {
        self.names.iter().try_fold(self.constant, |sum, (factor, name)| {
            sum.checked_add(value_of(name)?.checked_mul(*factor)?)
        })
    }
}

/// The number that a name stands for, if it is a macro's.
fn macro_number(name: Node) -> Option<i64> {
    let top_level = name.lineage().last()?.children().into_iter();
    let mut macros = top_level.filter_map(|node| name.dialect().macro_number(node));
    macros.find(|(defined, _)| defined.text() == name.text()).map(|(_, number)| number)
}
