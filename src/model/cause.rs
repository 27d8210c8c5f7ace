//! A line of the learner's code, and what it was seen to do where a run went wrong.

use super::cause_kind::CauseKind;
use super::quote::Quote;
use super::repair::Genre;
use super::steps::Square;

#[derive(Clone, Debug)]
pub struct Cause {
    pub kind: CauseKind,
    pub at: Quote,
    /// That of its sentence. A repair may have nothing to say but that it works.
    pub key: Option<&'static str>,
    pub args: Vec<(&'static str, Arg)>,
    /// The numbers that the code read there, under the learner's own names.
    pub values: Vec<(String, i32)>,
    pub proof: Option<Proof>,
}

/// What fills a placeholder of a sentence.
#[derive(Clone, Debug)]
pub enum Arg {
    /// A place that a piece may go to.
    Square(Square),
    /// The piece that is there.
    Piece(Square),
    Code(String),
    Numbers(Vec<i32>),
}

/// An edit at the line that made every visible case pass.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub genre: Genre,
    /// The line of the other edit that it needed.
    pub with: Option<u32>,
}

impl Cause {
    pub fn new(kind: CauseKind, key: &'static str, at: &Quote) -> Self {
        Self { key: Some(key), ..Self::unworded(kind, at) }
    }

    pub fn unworded(kind: CauseKind, at: &Quote) -> Self {
        Self { kind, at: at.clone(), key: None, args: Vec::new(), values: Vec::new(), proof: None }
    }

    pub fn with(mut self, name: &'static str, arg: Arg) -> Self {
        self.args.push((name, arg));
        self
    }

    pub fn square(self, square: Square) -> Self {
        self.with("square", Arg::Square(square))
    }

    pub fn piece(self, piece: Square) -> Self {
        self.with("piece", Arg::Piece(piece))
    }

    pub fn name(self, name: &str) -> Self {
        self.with("name", Arg::Code(name.to_owned()))
    }

    pub fn number(self, name: &'static str, number: i32) -> Self {
        self.with(name, Arg::Numbers(vec![number]))
    }

    pub fn line(&self) -> u32 {
        self.at.place.line
    }
}
