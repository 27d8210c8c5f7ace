//! How an answer names the pieces that make it. No author says so: the solution's own steps and
//! answers show it.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde_json::Value;

use super::case::Case;
use super::mode::Finds;
use crate::model::answer::Answer;
use crate::model::steps::{Action, Move, Square};

/// Of a solution's numbers, each stands for one piece in one of these ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Notation {
    /// Two at a time, as the cells of a route.
    Pairs,
    /// A piece's first number is an index, counted from this, and its second is the item there.
    AtIndex(i64),
    Seconds,
    Firsts,
}

const NOTATIONS: [Notation; 5] = [
    Notation::Pairs,
    Notation::AtIndex(0),
    Notation::AtIndex(1),
    Notation::Seconds,
    Notation::Firsts,
];

#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    notation: Notation,
    /// Each item or line of an answer is a solution. Otherwise all of it is one.
    lists_many: bool,
}

/// The same for two boards that have the same pieces, in any order.
pub type Digest = u64;

/// One solution that an answer gives, as a digest for each of its pieces.
pub struct Given(Vec<Digest>);

impl Given {
    pub fn digest(&self) -> Digest {
        self.0.iter().fold(0, |sum, piece| sum.wrapping_add(*piece))
    }

    pub fn pieces(&self) -> usize {
        self.0.len()
    }

    /// Its digests with each piece left out. A search may be done once it sees that its last piece
    /// fits, and never put that one down.
    pub fn but_one(&self) -> impl Iterator<Item = Digest> {
        let whole = self.digest();
        self.0.iter().map(move |piece| whole.wrapping_sub(*piece))
    }

    pub fn is_among(&self, boards: &HashSet<Digest>) -> bool {
        self.but_one().chain([self.digest()]).any(|digest| boards.contains(&digest))
    }
}

impl Spelling {
    /// The first by which the recorded steps come to every expected solution.
    pub(super) fn infer(cases: &[Case], finds: Finds) -> Option<Self> {
        let listings: &[bool] = if finds == Finds::All { &[true, false] } else { &[false] };
        let mut all = listings
            .iter()
            .flat_map(|&lists_many| NOTATIONS.map(|notation| Self { notation, lists_many }));
        all.find(|spelling| spelling.fits(cases))
    }

    fn fits(self, cases: &[Case]) -> bool {
        let mut longest = 0;
        for case in cases.iter().filter(|case| !case.hidden) {
            let mut solutions = self.solutions(case, &case.answer);
            // One number may be a way of saying that there is none.
            solutions.retain(|given| given.pieces() > 1);
            let boards = self.boards(case.moves.iter().copied());
            if !solutions.iter().all(|given| boards.contains(&given.digest())) {
                return false;
            }
            longest = solutions.iter().map(Given::pieces).fold(longest, usize::max);
        }
        longest > 1
    }

    /// Whether an answer shows both numbers of each piece.
    pub fn is_whole(self) -> bool {
        matches!(self.notation, Notation::Pairs | Notation::AtIndex(_))
    }

    /// The solutions that an answer gives. What the input had filled in is no piece of theirs.
    pub fn solutions(self, case: &Case, answer: &Answer) -> Vec<Given> {
        let parts = match answer.to_value() {
            Value::Null => Vec::new(),
            Value::Array(items) if self.lists_many => items,
            Value::String(text) if self.lists_many => text.lines().map(Value::from).collect(),
            whole => vec![whole],
        };
        let open = self.open_places(case);
        let given = |part: &Value| {
            let mut named = self.named_by(&numbers(part));
            named.retain(|(index, _)| open.as_ref().is_none_or(|open| open.contains(index)));
            Given(named.into_iter().map(digest).collect())
        };
        parts.iter().map(given).collect()
    }

    /// The pieces of an answer that is one solution, in its order, if it shows both their numbers.
    pub fn pieces(self, case: &Case, answer: &Answer) -> Option<Vec<Square>> {
        if !self.is_whole() || self.lists_many {
            return None;
        }
        let (mut named, open) =
            (self.named_by(&numbers(&answer.to_value())), self.open_places(case));
        named.retain(|(index, _)| open.as_ref().is_none_or(|open| open.contains(index)));
        let piece = |(row, col): (i64, i64)| {
            Some(Square { row: row.try_into().ok()?, col: col.try_into().ok()? })
        };
        named.into_iter().map(piece).collect()
    }

    /// Where an answer has an item at every index, those at which the search has to put one.
    fn open_places(self, case: &Case) -> Option<HashSet<i64>> {
        let is_solved = case.answer != Answer::None;
        let firsts = case.moves.iter().map(|what| what.square.row.into());
        (matches!(self.notation, Notation::AtIndex(_)) && is_solved && !self.lists_many)
            .then(|| firsts.collect())
    }

    fn named_by(self, numbers: &[i64]) -> Vec<(i64, i64)> {
        match self.notation {
            Notation::Pairs => {
                numbers.chunks(2).map(|pair| (pair[0], pair[pair.len() - 1])).collect()
            }
            Notation::AtIndex(first) => (first..).zip(numbers.iter().copied()).collect(),
            Notation::Seconds | Notation::Firsts => {
                numbers.iter().map(|number| (0, *number)).collect()
            }
        }
    }

    pub fn digest(self, board: impl IntoIterator<Item = Square>) -> Digest {
        let named = board.into_iter().map(|Square { row, col }| match self.notation {
            Notation::Pairs | Notation::AtIndex(_) => (row.into(), col.into()),
            Notation::Seconds => (0, col.into()),
            Notation::Firsts => (0, row.into()),
        });
        named.map(digest).fold(0, Digest::wrapping_add)
    }

    /// Every board that these moves come to.
    pub fn boards(self, moves: impl Iterator<Item = Move>) -> HashSet<Digest> {
        let (mut all, mut now) = (HashSet::from([0]), 0_u64);
        for Move { action, square } in moves {
            let piece = self.digest([square]);
            now = if action == Action::Place {
                now.wrapping_add(piece)
            } else {
                now.wrapping_sub(piece)
            };
            all.insert(now);
        }
        all
    }
}

fn digest(named: (i64, i64)) -> Digest {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(named)
}

fn numbers(value: &Value) -> Vec<i64> {
    match value {
        Value::Array(items) => items.iter().flat_map(numbers).collect(),
        Value::String(text) => {
            let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
            words.filter_map(|word| word.parse().ok()).collect()
        }
        other => Vec::from_iter(other.as_i64()),
    }
}
