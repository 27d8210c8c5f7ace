//! Which piece a turn that placed nothing was deciding on, where pieces mean whatever the rules say.
//!
//! The turns that did place show how a loop's turn gives its piece. If one way fits them all, it
//! tells the others too.

use std::collections::HashMap;

use super::Facts;
use super::attempts::agree;
use crate::course::Case;
use crate::model::steps::Square;
use crate::model::trace::{TracePoint, TracePointId};

/// A turn of a loop that chooses.
#[derive(Clone, Copy)]
struct Turn {
    /// The loop's variable, if it is a number.
    value: Option<i32>,
    /// How many turns of that loop came before it.
    count: usize,
    /// The newest piece that stands.
    newest: Option<Square>,
    /// The first number of the pieces that its loop, or one at the same depth, puts down.
    first: Option<i32>,
}

/// How a turn gives its piece.
enum TurnMapping {
    /// Its variable, less this, is the second number. The first is the same throughout the loop.
    Second(i32),
    /// Its variable is the first number, and the puzzle has one piece with that.
    Item(HashMap<i32, Option<Square>>),
    /// Each turn is a move from the newest piece, as a knight's is.
    Move(HashMap<usize, Option<(i32, i32)>>),
}

impl TurnMapping {
    fn of(placing: &[(Turn, Square)], case: &Case) -> Option<Self> {
        let (mut items, mut moves) = (HashMap::new(), HashMap::new());
        for what in &case.moves {
            agree(&mut items, what.square.row, Some(what.square));
        }
        for &(Turn { count, newest, .. }, piece) in placing {
            let step = |from: Square| {
                Some((piece.row.checked_sub(from.row)?, piece.col.checked_sub(from.col)?))
            };
            agree(&mut moves, count, newest.and_then(step));
        }
        let (turn, piece) = placing.first()?;
        let offset = turn.value.and_then(|value| value.checked_sub(piece.col));
        let second = offset.filter(|offset| offset.abs() <= 1).map(Self::Second);
        let fits = |mapping: &Self| {
            placing.iter().all(|(turn, piece)| mapping.piece(*turn) == Some(*piece))
        };
        second.into_iter().chain([Self::Item(items), Self::Move(moves)]).find(fits)
    }

    fn piece(&self, turn: Turn) -> Option<Square> {
        match self {
            Self::Second(offset) => {
                Some(Square { row: turn.first?, col: turn.value?.checked_sub(*offset)? })
            }
            Self::Item(items) => *items.get(&turn.value?)?,
            Self::Move(moves) => {
                let ((down, right), from) = ((*moves.get(&turn.count)?)?, turn.newest?);
                Some(Square { row: from.row.checked_add(down)?, col: from.col.checked_add(right)? })
            }
        }
    }
}

impl Facts<'_> {
    pub(super) fn find_choices(&mut self) {
        let turns = self.turns();
        let mut placing: HashMap<TracePointId, Vec<(Turn, Square)>> = HashMap::new();
        for (attempt, turn) in self.attempts.iter().zip(&turns) {
            let of_loop = placing.entry(self.timeline.id(attempt.events.start)).or_default();
            of_loop.extend(attempt.square.map(|piece| (*turn, piece)));
        }
        let mut mappings: HashMap<TracePointId, Option<TurnMapping>> = placing
            .iter()
            .map(|(id, of_loop)| (*id, TurnMapping::of(of_loop, self.judged.case)))
            .collect();

        // A few placements can fit by chance a way that gives the loop's other turns no pieces at all.
        for (attempt, turn) in self.attempts.iter().zip(&turns) {
            let id = self.timeline.id(attempt.events.start);
            if let Some(Some(mapping @ TurnMapping::Second(_))) = mappings.get(&id)
                && mapping.piece(*turn).is_some_and(|piece| self.is_far_outside(piece))
            {
                mappings.insert(id, None);
            }
        }
        for (attempt, turn) in self.attempts.iter_mut().zip(turns) {
            let mapping = mappings[&self.timeline.id(attempt.events.start)].as_ref();
            attempt.square = attempt.square.or_else(|| mapping?.piece(turn));
        }
    }

    /// Whether the rules refuse a piece outright, and its second number is more than one beyond the solution's.
    fn is_far_outside(&self, piece: Square) -> bool {
        let Some(first) = self.judged.case.moves.first() else { return false };
        let beside =
            [-1, 0, 1].map(|step| Square { col: piece.col.saturating_add(step), ..first.square });
        !beside.into_iter().any(|neighbour| self.judged.case.spans(neighbour))
            && !self.rules.allows(&[], piece)
    }

    /// Whether the search writes to a grid that it never clears. The next empty cell may then be any,
    /// whatever the depth.
    fn keeps_cells(&self) -> bool {
        let fills = |point: &&TracePoint| point.in_search && point.is_mark() && point.is_in_grid();
        let writes = Vec::from_iter(self.timeline.points.iter().filter(fills));
        writes.iter().any(|one| writes.iter().filter(|other| other.list == one.list).count() == 1)
    }

    fn turns(&self) -> Vec<Turn> {
        let (mut in_run, mut at_depth) = (HashMap::new(), HashMap::new());
        for attempt in &self.attempts {
            if let (Some(board), Some(piece)) = (&attempt.board, attempt.square) {
                agree(&mut in_run, attempt.holder, Some(piece.row));
                agree(&mut at_depth, board.len(), Some(piece.row));
            }
        }
        // Where no piece has gone down at some depth, a search that goes in the solution's order
        // has the solution's first number there.
        let solution = self.judged.case.solutions.first().map_or(&[][..], Vec::as_slice);
        let is_in_order = at_depth
            .iter()
            .all(|(depth, first)| solution.get(*depth).map(|piece| piece.row) == *first);
        if self.keeps_cells() {
            at_depth.clear();
        } else if is_in_order {
            at_depth.extend(solution.iter().map(|piece| Some(piece.row)).enumerate());
        }

        let mut counts = HashMap::new();
        let mut turns = Vec::new();
        for attempt in &self.attempts {
            let (start, board) = (attempt.events.start, attempt.board.as_ref());
            let count = counts.entry(self.loop_run(attempt)).or_insert(0);
            let first = in_run.get(&attempt.holder).or_else(|| at_depth.get(&board?.len()));
            turns.push(Turn {
                value: self.timeline.number(start),
                count: *count,
                newest: board.and_then(|board| board.last().copied()),
                first: first.copied().flatten(),
            });
            *count += 1;
        }
        turns
    }
}
