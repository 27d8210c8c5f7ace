//! One case of an exercise, checked.

use std::ops::Range;

use serde_json::Value;

use super::mode::StepMode;
use super::recorded::{self, Recorded};
use super::spec::{CaseSpec, ExerciseSpec, Input};
use crate::model::answer::{self, Answer, Returns};
use crate::model::kind::Kind;
use crate::model::steps::{self, Action, Counts, Move, Square};
use crate::support::catalogue::{Msg, msg};
use crate::support::document::Document;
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
    extent: Option<[Square; 2]>,
    /// Under `legal`, the solutions that those moves are known to come to.
    pub solutions: Vec<Vec<Square>>,
    /// How many pieces each has, if every board with that many is a solution.
    pub solution_length: Option<usize>,
    pub most_placements: u64,
    pub weight: u32,
    pub hidden: bool,
}

/// Where in the spec a case's faults are shown.
pub(super) fn span(written: &CaseSpec, spec: &ExerciseSpec) -> Range<usize> {
    let input = written.input.as_ref().map(toml::Spanned::span);
    input.or(written.args.as_ref().map(toml::Spanned::span)).unwrap_or(spec.cases.span())
}

impl Case {
    /// How many the expected search makes.
    pub fn placements(&self) -> u64 {
        self.counts.unwrap_or_default().placements
    }

    pub(super) fn unrecorded(
        written: &CaseSpec,
        spec: &ExerciseSpec,
        document: &Document,
    ) -> Result<Self> {
        let fault = |problem| document.error(span(written, spec), problem);
        let (input, args) = given(written, spec.returns).map_err(fault)?;
        let is_by_rows = matches!(spec.steps, StepMode::Exact | StepMode::Equivalent);
        let is_legal = spec.steps == StepMode::Legal;
        let size = if is_legal { written.size } else { written.size.or(input.parse().ok()) };
        if size.is_none() && is_by_rows {
            return Err(fault(msg!("spec.no-size")));
        }
        let most = written.most_placements.as_ref();
        if !is_legal && let Some(most) = most {
            return Err(document.error(most.span(), msg!("spec.only-legal")));
        }
        Ok(Self {
            most_placements: most.map_or(u64::MAX, |most| *most.get_ref()),
            weight: written.weight.map_or(1, |weight| weight.get().into()),
            hidden: written.hidden,
            ..Self::bare(input, args, size.map_or(0, i32::from))
        })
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

    pub(super) fn expect(
        &mut self,
        written: &CaseSpec,
        spec: &ExerciseSpec,
        document: &Document,
        steps: &mut Recorded,
    ) -> Result<()> {
        let missing =
            |what: &str| document.error(span(written, spec), msg!("spec.unrecorded", what = what));
        let answer = written.answer.as_ref().ok_or_else(|| missing("answer"))?;
        self.answer = expected(answer.get_ref(), spec.returns).ok_or_else(|| {
            document.error(answer.span(), msg!("spec.answer-kind", returns = spec.returns.name()))
        })?;
        if spec.steps != StepMode::Off {
            let placements = written.placements.ok_or_else(|| missing("placements"))?;
            let removals = written.removals.ok_or_else(|| missing("removals"))?;
            self.counts = Some(Counts { placements, removals });
            self.moves = steps.remove(&self.input).ok_or_else(|| missing(recorded::FILE))?;
            self.extent = extent(&self.moves);
        }
        Ok(())
    }
}

fn extent(moves: &[Move]) -> Option<[Square; 2]> {
    let (rows, cols) =
        (moves.iter().map(|what| what.square.row), moves.iter().map(|what| what.square.col));
    let low = Square { row: rows.clone().min()?, col: cols.clone().min()? };
    Some([low, Square { row: rows.max()?, col: cols.max()? }])
}

/// The case's input as text, and as a function's arguments.
fn given(written: &CaseSpec, returns: Returns) -> std::result::Result<(String, Vec<Value>), Msg> {
    let text = match (&written.input, &written.args) {
        (Some(input), None) => match input.get_ref() {
            Input::Number(number) => number.to_string(),
            Input::Text(text) => text.clone(),
        },
        (None, Some(_)) if returns == Returns::Text => return Err(msg!("spec.args-for-text")),
        (None, Some(args)) => return arguments(args.get_ref()),
        _ => return Err(msg!("spec.input-or-args")),
    };
    match text.parse::<i64>() {
        _ if returns == Returns::Text => Ok((text, Vec::new())),
        Ok(n) => Ok((text, vec![n.into()])),
        Err(_) => Err(msg!("spec.input-not-number")),
    }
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

/// TOML has no value for none, so the word stands for it, and `{ text = "none" }` for the word.
fn expected(written: &Value, returns: Returns) -> Option<Answer> {
    match (returns, written) {
        (Returns::Text, _) => Some(Answer::from_output(written.as_str()?, returns)),
        (Returns::List | Returns::Value, _) if written == "none" => Some(Answer::None),
        (Returns::Value, Value::Object(table)) => table.get("text").cloned().map(Answer::Value),
        _ => Some(Answer::from_value(written.clone(), returns))
            .filter(|answer| answer.is_of(returns)),
    }
}
