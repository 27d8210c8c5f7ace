//! How a language spells a mutant.

use crate::syntax::{Edits, Node};

/// Code that runs only when the mutant with this number is on.
pub struct Choice<'a> {
    pub number: usize,
    pub code: &'a str,
}

/// All that may happen at one statement.
#[derive(Default)]
pub struct Switches<'a> {
    pub before: Vec<Choice<'a>>,
    /// Empty code leaves the statement out.
    pub instead: Vec<Choice<'a>>,
    pub after: Vec<Choice<'a>>,
}

#[derive(Clone, Copy)]
pub enum Phrase<'a> {
    Truth(bool),
    And,
    Or,
    Not(&'a str),
    Absolute(&'a str),
    Plus(&'a str, i32),
    /// `min` or `max`, of a variable and a value.
    Extreme(&'a str, &'a str, &'a str),
    Either {
        test: &'a str,
        then: &'a str,
        or: &'a str,
    },
    /// The variable `new`, in the place of the variable `old`.
    InPlaceOf {
        old: &'a str,
        new: &'a str,
    },
    /// The statement that evaluates an expression or a jump.
    Statement(&'a str),
    /// A test, and the statement that hangs on it.
    When(&'a str, &'a str),
    Pop {
        list: &'a str,
    },
    Add {
        set: &'a str,
        key: &'a str,
    },
    Remove {
        set: &'a str,
        key: &'a str,
    },
}

/// Whether an expression is known to be a string.
pub type IsText<'a> = &'a dyn Fn(Node) -> bool;

pub trait MutantWriter {
    fn spell(&self, phrase: Phrase) -> String;

    /// The same with no help from the harness, as a learner can write it.
    fn spell_plainly(&self, phrase: Phrase) -> String {
        self.spell(phrase)
    }

    /// Functions of its library that are written for each other.
    fn opposites(&self) -> &'static [[&'static str; 2]] {
        &[["any", "all"], ["min", "max"], ["floor", "ceil"]]
    }

    /// A copy of a list, where one way to make it suits every list.
    fn copy_of(&self, _list: &str) -> Option<String> {
        None
    }

    /// What takes `end` off a string again, after `text += end`.
    fn cut_off(&self, _text: &str, _end: &str) -> Option<String> {
        None
    }

    /// The sign that divides whole numbers.
    fn whole_division(&self) -> &'static [&'static str] {
        &["/"]
    }

    /// The call that sorts the list which is declared under this name, where one is sure to fit it.
    fn sort_of(&self, _name: Node) -> Option<String> {
        None
    }

    /// The one bound of a range that does not say where it starts.
    fn end_of_range_from_zero<'s>(&self, _range: Node<'s>) -> Option<Node<'s>> {
        None
    }

    /// The parts of `node` that may be usual slips in this language, and what would be meant there.
    fn slips_in<'s>(&self, _node: Node<'s>, _is_text: IsText) -> Vec<(Node<'s>, String)> {
        Vec::new()
    }

    fn switch_expression(&self, expression: Node, choices: &[Choice], edits: &mut Edits);

    /// It is called for every statement, with or without any switches.
    fn switch_statement(&self, statement: Node, switches: &Switches, edits: &mut Edits);
}
