//! One way to read a tree of visits as placements, and how well the result fits the puzzle.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::visits::Visit;
use crate::course::Case;
use crate::judge::Tree;
use crate::model::observation::Recording;
use crate::model::probe::{CANDIDATES, Probe, Site};
use crate::model::steps::Square;
use crate::puzzle::Rules;

/// Where a site's probes hold the square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The integer in this slot, counted from `first`.
    Counted { slot: usize, first: i32 },
    /// The position of its lowest bit.
    Bit { slot: usize },
    /// The middle column, which a search by symmetry deals with apart from its loop.
    Middle,
    /// The two innermost loops run over the whole board, so the depth is not the row.
    AnySquare,
}

impl Column {
    pub fn square(self, probe: &Probe, depth: i32, size: i32) -> Square {
        let col = match self {
            Self::Counted { slot, first } => probe.values[slot].saturating_sub(first),
            Self::Bit { slot } => probe.values[slot].trailing_zeros() as i32,
            Self::Middle => size / 2,
            Self::AnySquare => return Square { row: probe.values[1], col: probe.values[0] },
        };
        Square { row: depth, col }
    }
}

/// The sites at which a piece goes down, and where each has it. The visits of any other site are
/// looked through.
pub type Reading<T> = BTreeMap<u16, T>;

/// The ways in which one site may be read, the plainest first. `None` looks through it.
pub type Options<T> = (u16, Vec<Option<T>>);

/// Starts from the plainest reading, and changes a site at a time for as long as that fits better.
/// Of readings that tie, the plainer stays. `is_chance` may turn a better one down: it is given
/// the site, and the old and the new reading with their fits.
pub fn best_reading<T: Copy + PartialEq, F: Copy + Ord>(
    options: &[Options<T>],
    rounds: usize,
    fit_of: impl Fn(&Reading<T>) -> F,
    is_chance: impl Fn(u16, [(F, &Reading<T>); 2]) -> bool,
) -> (F, Reading<T>) {
    let mut reading =
        Reading::from_iter(options.iter().filter_map(|(site, all)| Some((*site, all[0]?))));
    let mut fit = fit_of(&reading);
    for _ in 0..rounds {
        let fit_before = fit;
        for (site, all) in options {
            for option in all {
                let mut changed = reading.clone();
                changed.remove(site);
                changed.extend(option.map(|option| (*site, option)));
                if changed == reading {
                    continue;
                }
                let other = fit_of(&changed);
                if other > fit && !is_chance(*site, [(fit, &reading), (other, &changed)]) {
                    (fit, reading) = (other, changed);
                }
            }
        }
        if fit == fit_before {
            break;
        }
    }
    (fit, reading)
}

/// A visit that has been read as a placement.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    /// The piece above it, as an index into the same list.
    pub parent: Option<usize>,
    /// How many pieces stand above it.
    pub depth: i32,
    pub square: Square,
    pub line: u32,
    pub moment: Option<u32>,
}

/// Reads one more run in the way that was chosen for the exercise's cases.
pub type ReadAgain = Box<dyn Fn(&Case, &Recording, &[Site]) -> Vec<Placed>>;

/// `piece_of` gives the piece that a probe puts down at a depth, if its site puts one down.
pub fn read(
    visits: &[Visit],
    sites: &[Site],
    piece_of: impl Fn(&Probe, i32) -> Option<Square>,
) -> Vec<Placed> {
    let mut placed: Vec<Placed> = Vec::new();
    // For each visit, the newest piece that stands once it has been made.
    let mut newest: Vec<Option<usize>> = Vec::with_capacity(visits.len());
    // By piece: the last one under it, and the site that made that.
    let mut last_under: HashMap<Option<usize>, (usize, u16)> = HashMap::new();
    // By visit: the last one under it.
    let mut last_child: HashMap<Option<usize>, usize> = HashMap::new();
    for (index, &Visit { parent, probe }) in visits.iter().enumerate() {
        let sibling = last_child.insert(parent, index);
        let parent = parent.and_then(|parent| newest[parent]);
        let depth = parent.map_or(0, |parent| placed[parent].depth + 1);
        let Some(square) = piece_of(probe, depth) else {
            let first_call = sibling.filter(|at| is_same_turn(visits[*at].probe, probe, sites));
            let piece = first_call.map_or(parent, |at| newest[at]);
            if piece != parent {
                last_under.remove(&piece);
            }
            newest.push(piece);
            continue;
        };
        let line = sites[usize::from(probe.site)].line;

        // Another call for the piece that has just come back is no new piece. What it places is.
        let previous = last_under.insert(parent, (placed.len(), probe.site));
        if let Some((same, site)) = previous
            && site != probe.site
            && placed[same].square == square
        {
            last_under.insert(parent, (same, probe.site));
            last_under.remove(&Some(same));
            newest.push(Some(same));
            continue;
        }
        newest.push(Some(placed.len()));
        placed.push(Placed { parent, depth, square, line, moment: Some(probe.moment) });
    }
    placed
}

/// Whether two different calls are made in one turn of a loop, and so under one piece.
fn is_same_turn(first: &Probe, second: &Probe, sites: &[Site]) -> bool {
    let [one, other] = [first, second].map(|probe| {
        let count = sites[usize::from(probe.site)].loop_variables;
        &probe.values[..count.min(CANDIDATES)]
    });
    first.site != second.site && !one.is_empty() && one == other && !one.contains(&Probe::NONE)
}

/// The pieces that stand under the one at `index`, the oldest first.
pub fn board_of(placed: &[Placed], index: usize) -> Vec<Square> {
    let parents = std::iter::successors(placed[index].parent, |at| placed[*at].parent);
    let mut board = Vec::from_iter(parents.map(|at| placed[at].square));
    board.reverse();
    board
}

pub fn is_allowed(placed: &[Placed], index: usize, rules: &dyn Rules) -> bool {
    rules.allows(&board_of(placed, index), placed[index].square)
}

/// In a search by rows, a piece is also attacked by one in its own row.
pub fn is_attacked(placed: &[Placed], index: usize, rules: &dyn Rules) -> bool {
    let (board, square) = (board_of(placed, index), placed[index].square);
    board.iter().any(|by| by.row == square.row) || !rules.allows(&board, square)
}

/// For each placement, how many were made directly under it.
pub fn children(placed: &[Placed]) -> Vec<usize> {
    let mut counts = vec![0; placed.len()];
    placed.iter().filter_map(|piece| piece.parent).for_each(|parent| counts[parent] += 1);
    counts
}

/// For each placement, its node in the expected tree, if it has one.
pub fn expected_nodes(placed: &[Placed], tree: &Tree) -> Vec<Option<usize>> {
    let mut nodes: Vec<Option<usize>> = Vec::with_capacity(placed.len());
    for piece in placed {
        let parent = piece.parent.map_or(Some(Tree::ROOT), |parent| nodes[parent]);
        nodes.push(match parent {
            Some(parent) if piece.square.row == piece.depth => tree.child(parent, piece.square.col),
            _ => None,
        });
    }
    nodes
}

/// For each placement of a search by rows, a number for its board if that breaks no rule.
pub fn legal_rows(
    placed: &[Placed],
    tree: &Tree,
    size: i32,
    rules: &dyn Rules,
) -> Vec<Option<usize>> {
    let nodes = expected_nodes(placed, tree);
    legal_boards(placed, |index| {
        let has_rules = rules.can_refuse() && placed[index].square.is_within(size);
        nodes[index].is_some() || (has_rules && !is_attacked(placed, index, rules))
    })
}

/// For each placement, a number for its board if each of its pieces `is_legal`. Equal boards have one number.
pub fn legal_boards(placed: &[Placed], is_legal: impl Fn(usize) -> bool) -> Vec<Option<usize>> {
    // A board is known by its parent's number and its newest piece.
    let mut boards: HashMap<(usize, Square), usize> = HashMap::new();
    let mut numbers: Vec<Option<usize>> = Vec::with_capacity(placed.len());
    for (index, piece) in placed.iter().enumerate() {
        let next = boards.len() + 1;
        numbers.push(match piece.parent.map_or(Some(0), |parent| numbers[parent]) {
            Some(parent) if is_legal(index) => {
                Some(*boards.entry((parent, piece.square)).or_insert(next))
            }
            _ => None,
        });
    }
    numbers
}

/// Counts of distinct boards. Nothing is taken off for a wrong one, so no reading gains by hiding
/// a fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// Those that break no rule.
    pub legal: usize,
    /// Those that the expected search comes to.
    pub expected: usize,
    /// Set only where, all else being equal, fewer pieces are the likelier reading.
    pub pieces: Reverse<usize>,
}

impl Fit {
    pub fn is_a_little_better_than(self, other: Self) -> bool {
        /// A reading with this share of another's legal boards is better by more than chance.
        const CLEAR_LEAD_PERCENT: usize = 150;
        self.legal > other.legal && self.legal * 100 < other.legal * CLEAR_LEAD_PERCENT
    }

    pub fn add(&mut self, placed: &[Placed], tree: &Tree, size: i32, rules: &dyn Rules) {
        let legal = legal_rows(placed, tree, size, rules).into_iter().flatten();
        let expected: HashSet<usize> = expected_nodes(placed, tree).into_iter().flatten().collect();
        self.legal += legal.max().unwrap_or(0);
        self.expected += expected.len();
    }
}
