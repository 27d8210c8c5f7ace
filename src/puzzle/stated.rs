//! The rules that a spec states.

use serde::Deserialize;

use super::queens::{self, Attack, Line};
use super::rules::{Clash, Rule, Rules};
use crate::model::steps::Square;
use crate::support::catalogue::Text;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Puzzle {
    /// The lines along which two pieces may not meet.
    pub lines: Vec<Line>,
    /// A solution's mirror image is a solution, so half of the first row is enough.
    pub mirror: bool,
    /// The pieces stand on a square board, which feedback draws.
    pub board: bool,
    /// What the two numbers of a piece are called in code.
    pub piece: Option<[String; 2]>,
    /// What feedback calls them, where that is something else.
    pub words: Option<[Text; 2]>,
}

impl Puzzle {
    /// What keeps `piece` from going down beside `pieces`, if anything does.
    pub fn conflict(&self, pieces: &[Square], piece: Square) -> Option<Attack> {
        queens::attack(pieces, piece, &self.lines)
    }
}

/// Each of its lines is a rule.
impl Rules for Puzzle {
    fn allows(&self, pieces: &[Square], piece: Square) -> bool {
        self.conflict(pieces, piece).is_none()
    }

    fn can_refuse(&self) -> bool {
        !self.lines.is_empty()
    }

    fn all(&self) -> Vec<Rule> {
        (0..self.lines.len()).map(Rule).collect()
    }

    fn clashes(&self, pieces: &[Square], piece: Square) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for &with in pieces.iter().rev() {
            let broken =
                self.all().into_iter().filter(|rule| self.lines[rule.0].joins(with, piece));
            clashes.extend(broken.map(|rule| Clash { with: Some(with), rule }));
        }
        clashes
    }

    fn key(&self, rule: Rule, piece: Square) -> i64 {
        self.lines[rule.0].key(piece)
    }

    fn are_akin(&self, one: Rule, other: Rule) -> bool {
        (self.lines[one.0] == Line::Column) == (self.lines[other.0] == Line::Column)
    }

    fn has_rows(&self) -> bool {
        self.board
    }
}
