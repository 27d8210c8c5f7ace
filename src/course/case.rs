//! One case of an exercise, checked.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value;

use super::case_file::{CaseFile, TextFile};
use super::mode::StepMode;
use crate::model::answer::{self, Answer};
use crate::model::kind::Kind;
use crate::model::steps::{self, Action, Counts, Move, Square};
use crate::support::catalogue::{Msg, msg};
use crate::support::error::Result;

/// They reach a harness in one environment variable, whose length the system limits.
const MOST_ARGS_BYTES: usize = 32 << 10;

#[derive(Clone, Debug, Default)]
pub struct Case {
    /// As it is written, or for `args`, as they stand between a call's brackets.
    pub input: String,
    /// What the function is called with. Empty for a program on text.
    pub args: Vec<Value>,
    /// Rows and columns run from 0 to below this. It is 0 where nothing bounds them.
    pub size: i32,
    pub answer: Answer,
    /// The counts that the spec states. `None` when steps are off.
    pub counts: Option<Counts>,
    pub moves: Vec<Move>,
    /// The lowest and the highest that each of their numbers is.
    pub(super) extent: Option<[Square; 2]>,
    /// Under `legal`, the solutions that those moves are known to come to.
    pub solutions: Vec<Vec<Square>>,
    /// How many pieces each has, if every board with that many is a solution.
    pub solution_length: Option<usize>,
    pub most_placements: u64,
    pub weight: u32,
    pub hidden: bool,
    /// Where it lies, unless that is in the spec.
    pub file: Option<Arc<CaseFile>>,
    /// Its `input` and its `answer` are abridged if they are long, and so is the output of a run.
    pub is_streamed: bool,
}

impl Case {
    /// How many the expected search makes.
    pub fn placements(&self) -> u64 {
        self.counts.unwrap_or_default().placements
    }

    /// Its files, if its `input` and `answer` may not be whole.
    pub fn streamed(&self) -> Option<&CaseFile> {
        if self.is_streamed { self.file.as_deref() } else { None }
    }

    pub fn whole_input(&self) -> Result<Cow<'_, str>> {
        match self.streamed() {
            Some(file) if file.input.is_long() => file.input.read().map(Cow::Owned),
            _ => Ok(Cow::Borrowed(&self.input)),
        }
    }

    /// The file of its answer, if the `answer` is only the start of that.
    pub fn long_answer(&self) -> Option<&TextFile> {
        self.streamed()?.answer.as_ref().filter(|file| file.is_long())
    }

    pub fn input_bytes(&self) -> usize {
        self.streamed().map_or(self.input.len(), |file| file.input.bytes)
    }

    pub fn answer_bytes(&self) -> usize {
        self.long_answer().map_or_else(|| self.answer.to_string().len(), |file| file.bytes)
    }

    /// A case of which nothing is known but its input.
    pub(super) fn bare(input: String, args: Vec<Value>, size: i32) -> Self {
        Self { input, args, size, most_placements: u64::MAX, weight: 1, ..Self::default() }
    }

    /// The most pieces that stand at once in the expected search.
    pub fn height(&self) -> usize {
        steps::height(self.moves.iter().copied())
    }

    /// Whether both of a piece's numbers lie within those of the expected search.
    pub fn spans(&self, piece: Square) -> bool {
        self.extent.is_some_and(|[low, high]| {
            (low.row..=high.row).contains(&piece.row) && (low.col..=high.col).contains(&piece.col)
        })
    }

    pub fn has_room_for(&self, piece: Square) -> bool {
        self.size == 0 || piece.is_within(self.size)
    }

    /// Where the recorded steps disagree with the spec, or with themselves.
    pub(super) fn contradiction(&self, mode: StepMode) -> Option<Msg> {
        let (stated, recorded) = (self.counts?, Counts::of(self.moves.iter().copied()));
        if stated != recorded {
            let [stated, recorded] =
                [stated, recorded].map(|c| format!("{} / {}", c.placements, c.removals));
            return Some(msg!("spec.counts-disagree", stated = stated, recorded = recorded));
        }
        let mut board = Vec::new();
        let is_impossible = |what: &Move| {
            let is_there = what.action == Action::Place || board.contains(&what.square);
            mode.play(*what, &mut board);
            !(is_there && self.has_room_for(what.square))
        };
        let step = self.moves.iter().position(is_impossible)?;
        Some(msg!("spec.impossible-step", step = step + 1))
    }

    pub(super) fn expect_moves(&mut self, moves: Vec<Move>, counts: Counts) {
        (self.extent, self.moves, self.counts) = (extent(&moves), moves, Some(counts));
    }
}

fn extent(moves: &[Move]) -> Option<[Square; 2]> {
    let (rows, cols) =
        (moves.iter().map(|what| what.square.row), moves.iter().map(|what| what.square.col));
    let low = Square { row: rows.clone().min()?, col: cols.clone().min()? };
    Some([low, Square { row: rows.max()?, col: cols.max()? }])
}

pub(super) fn arguments(args: &[Value]) -> std::result::Result<(String, Vec<Value>), Msg> {
    let text = args.iter().map(answer::spelled).collect::<Vec<_>>().join(", ");
    if args.is_empty() || args.iter().any(|arg| Kind::of(arg).is_none()) {
        return Err(msg!("spec.args-kind"));
    }
    if text.len() > MOST_ARGS_BYTES {
        return Err(msg!("spec.args-too-long", kib = MOST_ARGS_BYTES >> 10));
    }
    Ok((text, args.to_vec()))
}
