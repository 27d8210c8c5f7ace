//! All that an author's rules have said about one run, and all that waits to be asked.
//!
//! The rules run in another process, and judging starts none. So a question that has no reply yet
//! is noted, and `runner::consult` repeats the work until every question has had one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use serde_json::Value;

use super::ruling::Said;
use super::steps::Square;

/// The questions of one round name no more pieces than this in all, so that a search which never
/// takes a piece back is stopped at its first illegal one before the rest is asked about.
const PIECES_FOR_A_ROUND: usize = 4_000_000;
/// Finding a piece's blockers takes many calls of the rules, so it is done for no more than these.
const MOST_BLAMED: usize = 4000;
/// About how often the rules are called for each piece that stands, to find the blockers among them.
const CALLS_TO_BLAME_A_PIECE: usize = 4;
/// A call of the rules takes longer on a fuller board. So many pieces count as one call more.
const PIECES_FOR_A_CALL: usize = 100;
const EMPTY_BOARD: usize = 0;

/// What is asked about some pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// Whether the newest may go down on the others.
    Conflict,
    /// Which of the others forbid it.
    Blockers,
    Picture,
}

/// A topic, how many pieces of the question before it stay, and those that come on top.
pub type Question = (Topic, usize, Vec<(i32, i32)>);

/// The questions that wait for a reply.
#[derive(Debug, Default, Serialize)]
pub struct Questions {
    /// Each is an answer that was given, and the expected one.
    pub answers: Vec<(Value, Value)>,
    pub boards: Vec<Question>,
    /// About how often the rules will be called.
    #[serde(skip)]
    pub calls: usize,
}

/// What a question comes to, for now.
pub enum Heard {
    Reply(Arc<Said>),
    /// It will be asked.
    Noted,
    /// Too much is waiting already.
    PutOff,
}

/// Copies of it share one state.
#[derive(Clone, Debug)]
pub struct RulesCache(Arc<Mutex<State>>);

#[derive(Clone, Debug, Default)]
enum Slot {
    #[default]
    Unasked,
    Waiting,
    Known(Arc<Said>),
}

/// A board, as the one before it and a piece.
#[derive(Debug)]
struct Node {
    parent: usize,
    piece: Square,
    /// By topic.
    slots: [Slot; 3],
}

#[derive(Debug, Default)]
struct State {
    nodes: Vec<Node>,
    children: HashMap<(usize, Square), usize>,
    /// The board that was last looked up, with each piece's node. The next is mostly much like it.
    last: Vec<(Square, usize)>,
    waiting: Vec<(usize, Topic)>,
    waiting_pieces: usize,
    blamed: usize,
    answers: Vec<((Value, Value), Slot)>,
    /// The rules were seen to have no `conflict`.
    refuse_nothing: bool,
}

impl Default for RulesCache {
    fn default() -> Self {
        let piece = Square { row: 0, col: 0 };
        let nodes = vec![Node { parent: EMPTY_BOARD, piece, slots: Default::default() }];
        Self(Arc::new(Mutex::new(State { nodes, ..State::default() })))
    }
}

impl RulesCache {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Asks about the pieces of `board`, with `piece` on top if there is one.
    pub fn ask(&self, topic: Topic, board: &[Square], piece: Option<Square>) -> Heard {
        let mut state = self.state();
        let node = state.node_of(board, piece);
        let is_full = state.waiting_pieces > PIECES_FOR_A_ROUND
            || (topic == Topic::Blockers && state.blamed >= MOST_BLAMED);
        match &state.nodes[node].slots[topic as usize] {
            Slot::Known(said) => return Heard::Reply(said.clone()),
            Slot::Waiting => return Heard::Noted,
            Slot::Unasked if is_full => return Heard::PutOff,
            Slot::Unasked => {}
        }
        state.nodes[node].slots[topic as usize] = Slot::Waiting;
        state.waiting.push((node, topic));
        state.waiting_pieces += board.len() + 1;
        state.blamed += usize::from(topic == Topic::Blockers);
        Heard::Noted
    }

    /// The same, for a caller that makes do with no reply.
    pub fn reply(&self, topic: Topic, board: &[Square], piece: Option<Square>) -> Option<Said> {
        match self.ask(topic, board, piece) {
            Heard::Reply(said) => Some(Said::clone(&said)),
            Heard::Noted | Heard::PutOff => None,
        }
    }

    /// Asks whether an answer will do, beside the expected one.
    pub fn check(&self, answers: (Value, Value)) -> Option<Said> {
        let mut state = self.state();
        match state.answers.iter().find(|(known, _)| *known == answers) {
            Some((_, Slot::Known(said))) => return Some(Said::clone(said)),
            Some(_) => {}
            None => state.answers.push((answers, Slot::Waiting)),
        }
        None
    }

    pub fn can_refuse(&self) -> bool {
        !self.state().refuse_nothing
    }

    /// Whether work that was done with this rules cache has to be done again.
    pub fn is_waiting(&self) -> bool {
        let state = self.state();
        !state.waiting.is_empty() || state.answers.iter().any(|(_, slot)| slot.is_waiting())
    }

    pub fn questions(&self) -> Questions {
        let state = self.state();
        let answers = state.answers.iter().filter(|(_, slot)| slot.is_waiting());
        let answers = Vec::from_iter(answers.map(|(answers, _)| answers.clone()));
        let (mut calls, mut boards, mut before) = (answers.len(), Vec::new(), Vec::new());
        for &(node, topic) in &state.waiting {
            let pieces = state.pieces_of(node);
            let kept = pieces.iter().zip(&before).take_while(|(one, other)| one == other).count();
            boards.push((topic, kept, pieces[kept..].to_vec()));
            calls += match topic {
                Topic::Blockers => CALLS_TO_BLAME_A_PIECE * pieces.len(),
                _ => 1 + pieces.len() / PIECES_FOR_A_CALL,
            };
            before = pieces;
        }
        Questions { answers, boards, calls }
    }

    /// Takes in the replies to `questions`, in their order.
    pub fn write(&self, replies: &mut impl Iterator<Item = Arc<Said>>, has_conflict: bool) {
        let mut state = self.state();
        let mut next = || Slot::Known(replies.next().unwrap_or_else(|| Arc::new(Said::Nothing)));
        for (_, slot) in state.answers.iter_mut().filter(|(_, slot)| slot.is_waiting()) {
            *slot = next();
        }
        for (node, topic) in std::mem::take(&mut state.waiting) {
            state.nodes[node].slots[topic as usize] = next();
        }
        (state.waiting_pieces, state.refuse_nothing) = (0, !has_conflict);
    }
}

impl Slot {
    fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting)
    }
}

impl State {
    fn node_of(&mut self, board: &[Square], piece: Option<Square>) -> usize {
        let shared = self.last.iter().zip(board).take_while(|((piece, _), other)| piece == *other);
        let shared = shared.count();
        self.last.truncate(shared);
        let mut node = self.last.last().map_or(EMPTY_BOARD, |(_, node)| *node);
        for &piece in board[shared..].iter().chain(&piece) {
            let (parent, new) = (node, self.nodes.len());
            node = *self.children.entry((parent, piece)).or_insert(new);
            if node == new {
                self.nodes.push(Node { parent, piece, slots: Default::default() });
            }
            self.last.push((piece, node));
        }
        node
    }

    fn pieces_of(&self, mut node: usize) -> Vec<(i32, i32)> {
        let mut pieces = Vec::new();
        while node != EMPTY_BOARD {
            let Node { parent, piece, .. } = self.nodes[node];
            pieces.push((piece.row, piece.col));
            node = parent;
        }
        pieces.reverse();
        pieces
    }
}
