//! The ways in which one site's probes could hold both numbers of a piece, judged by how many of the
//! solution's own pieces they give.

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;
use serde_json::Value;

use crate::course::Case;
use crate::model::probe::{CANDIDATES, Probe, Site};
use crate::model::steps::{Move, Square};

/// So many ways to read one number are kept, and so many pairs, plain and otherwise.
const MOST_NUMBERS: usize = 10;
const MOST_PLAIN_PAIRS: usize = 12;
const MOST_OTHER_PAIRS: usize = 4;
/// So few samples can lie on a diagonal by chance, as the first piece of each case may.
const FEW_SAMPLES: usize = 8;

/// What the recorded search shows of one case's pieces.
pub struct Known {
    pieces: HashSet<Square>,
    /// Each piece with how many stand under it.
    at_depths: HashSet<(i32, Square)>,
    /// The values that each of the two numbers takes.
    values: [HashSet<i32>; 2],
    /// The piece with which every search has to begin, if there is only one.
    pub opening: Option<Square>,
    /// The width of the first grid in the input, or 0.
    width: i32,
}

impl Known {
    pub fn of(case: &Case) -> Self {
        let pieces = HashSet::from_iter(case.moves.iter().map(|what| what.square));
        let numbers = |of: fn(&Square) -> i32| pieces.iter().map(of).collect();
        let values = [numbers(|piece| piece.row), numbers(|piece| piece.col)];
        let stays = |first: &Square| {
            let leaves = case.moves.iter().position(|what| *what == Move::remove(*first));
            leaves.is_none_or(|at| at + 1 == case.moves.len())
        };
        let opening = case.moves.first().map(|what| what.square).filter(stays);
        let width = case.args.iter().find_map(|arg| match arg.get(0)? {
            Value::Array(items) => Some(items.len()),
            Value::String(line) => Some(line.chars().count()),
            _ => None,
        });
        let (mut at_depths, mut depth) = (HashSet::new(), 0);
        for what in &case.moves {
            if what.is_placement() {
                at_depths.insert((depth, what.square));
            }
            depth += if what.is_placement() { 1 } else { -1 };
        }
        Self { pieces, at_depths, values, opening, width: width.unwrap_or(0) as i32 }
    }

    pub fn has_at(&self, depth: i32, piece: Square) -> bool {
        self.at_depths.contains(&(depth, piece))
    }

    pub fn has(&self, piece: Square) -> bool {
        self.pieces.contains(&piece)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Formula {
    Slot(usize),
    Depth,
    /// The position of a mask's one bit.
    Bit(usize),
    /// A cell's number, from its row and its column.
    Cell(usize, usize),
    RowOf(usize),
    ColumnOf(usize),
}

/// Where one of a piece's numbers is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Number {
    formula: Formula,
    offset: i32,
}

/// How a site's probes give a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pair {
    Of([Number; 2]),
    /// The code put the case's opening piece down before it began to search.
    Opening,
}

/// One visit of a site, with how many pieces stand.
pub struct PairSample<'a> {
    pub case: usize,
    pub known: &'a Known,
    pub probe: &'a Probe,
    pub depth: i32,
}

impl Number {
    fn value(self, probe: &Probe, depth: i32, known: &Known) -> Option<i32> {
        let slot = |slot: usize| Some(probe.values[slot]).filter(|value| *value != Probe::NONE);
        let value = match self.formula {
            Formula::Slot(index) => slot(index)?,
            Formula::Depth => depth,
            Formula::Bit(index) => {
                slot(index).filter(|mask| mask.count_ones() == 1)?.trailing_zeros() as i32
            }
            Formula::Cell(row, col) if known.width > 0 => {
                slot(row)?.checked_mul(known.width)?.checked_add(slot(col)?)?
            }
            Formula::Cell(..) => return None,
            Formula::RowOf(cell) => slot(cell)?.checked_div(known.width)?,
            Formula::ColumnOf(cell) => slot(cell)?.checked_rem(known.width)?,
        };
        value.checked_add(self.offset)
    }

    fn is_plain(self) -> bool {
        self.offset == 0 && matches!(self.formula, Formula::Slot(_) | Formula::Depth)
    }

    /// Every one, the plainest first.
    fn all() -> Vec<Self> {
        let slots = || 0..CANDIDATES;
        let mut shifted = Vec::from_iter(slots().map(Formula::Slot).chain([Formula::Depth]));
        shifted.extend(slots().map(Formula::Bit));
        let mut all = Vec::new();
        for offset in [0, 1, -1] {
            all.extend(shifted.iter().map(|&formula| Self { formula, offset }));
        }
        let cells = slots().flat_map(|row| {
            slots().filter(move |col| *col != row).map(move |col| Formula::Cell(row, col))
        });
        let in_grids =
            cells.chain(slots().flat_map(|cell| [Formula::RowOf(cell), Formula::ColumnOf(cell)]));
        all.extend(in_grids.map(|formula| Self { formula, offset: 0 }));
        all
    }
}

impl Pair {
    /// A number that is not there reads as one that no rule allows.
    pub fn piece(self, probe: &Probe, depth: i32, known: &Known) -> Square {
        let Self::Of(numbers) = self else {
            return known.opening.unwrap_or(Square { row: -1, col: -1 });
        };
        let [row, col] = numbers.map(|number| number.value(probe, depth, known).unwrap_or(-1));
        Square { row, col }
    }

    /// The two arguments at these positions of the site's call.
    pub fn passed(site: &Site, positions: [usize; 2]) -> Option<Self> {
        let [first, second] = positions.map(|position| {
            let slot = (*site.arguments.get(position)?)?;
            Some(Number { formula: Formula::Slot(slot), offset: 0 })
        });
        Some(Self::Of([first?, second?]))
    }

    /// Its positions among the arguments of the site's call, if it is two of them.
    pub fn positions(self, site: &Site) -> Option<[usize; 2]> {
        let all = (0..site.arguments.len()).cartesian_product(0..site.arguments.len());
        all.map(<[usize; 2]>::from).find(|positions| Self::passed(site, *positions) == Some(self))
    }

    pub fn transposed(self) -> Self {
        match self {
            Self::Of([first, second]) => Self::Of([second, first]),
            Self::Opening => self,
        }
    }

    /// Whether neither number is a little more or less than one that the code holds.
    pub fn is_unshifted(self, site: &Site) -> bool {
        let is_shifted = |number: &Number| {
            number.offset != 0
                || matches!(number.formula, Formula::Slot(slot) if site.stepped.contains(&slot))
        };
        !matches!(self, Self::Of(numbers) if numbers.iter().any(is_shifted))
    }

    /// Whether one of its numbers is a variable of the loops round its site, if there are any.
    pub fn follows_loop(self, site: &Site) -> bool {
        let is_looped = |number: &Number| matches!(number.formula, Formula::Slot(slot) if slot < site.loop_variables);
        site.loop_variables == 0
            || matches!(self, Self::Of(numbers) if numbers.iter().any(is_looped))
    }

    /// Whether it is made of what the code itself writes or passes, and of no bystander.
    pub fn is_handled(self, site: &Site) -> bool {
        let Self::Of(numbers) = self else { return true };
        numbers.iter().all(|number| match number.formula {
            Formula::Depth => true,
            Formula::Cell(row, col) => row.max(col) < site.handled,
            Formula::Slot(at) | Formula::Bit(at) | Formula::RowOf(at) | Formula::ColumnOf(at) => {
                at < site.handled
            }
        })
    }
}

/// The likeliest ways to read these samples of one site, the plainest first.
pub fn choices(samples: &[PairSample]) -> Vec<Pair> {
    let read = |number: Number| {
        let values =
            samples.iter().map(|sample| number.value(sample.probe, sample.depth, sample.known));
        Some((number, values.collect::<Option<Vec<i32>>>()?))
    };
    let readable = Number::all().into_iter().filter_map(read);
    let numbers = readable.unique_by(|(_, values)| values.clone()).collect_vec();
    let [firsts, seconds] = [0, 1].map(|side| {
        let hits = |(_, values): &&(Number, Vec<i32>)| {
            let read = samples.iter().zip(values);
            let known = read.filter(|(sample, value)| sample.known.values[side].contains(value));
            known.unique_by(|(sample, value)| (sample.case, **value)).count()
        };
        let (plain, other): (Vec<_>, Vec<_>) =
            numbers.iter().partition(|(number, _)| number.is_plain());
        [best(plain, hits, MOST_NUMBERS), best(other, hits, MOST_NUMBERS)].concat()
    });

    let pairs = firsts.iter().flat_map(|first| seconds.iter().map(move |second| [*first, *second]));
    // One number that is read twice makes a diagonal, which many rules allow.
    let pairs = pairs
        .filter(|[first, second]| samples.len() < FEW_SAMPLES || !is_diagonal(&first.1, &second.1));
    let hits = |[(_, rows), (_, cols)]: &[&(Number, Vec<i32>); 2]| {
        let pieces = rows.iter().zip(cols).map(|(&row, &col)| Square { row, col });
        let known = samples.iter().zip(pieces).filter(|(sample, piece)| sample.known.has(*piece));
        known.unique_by(|(sample, piece)| (sample.case, *piece)).count()
    };
    let (plain, other): (Vec<_>, Vec<_>) =
        pairs.partition(|pair| pair.iter().all(|(number, _)| number.is_plain()));
    let kept = [best(plain, hits, MOST_PLAIN_PAIRS), best(other, hits, MOST_OTHER_PAIRS)].concat();
    kept.into_iter().map(|[(first, _), (second, _)]| Pair::Of([*first, *second])).collect()
}

/// Whether the two rise and fall together, and are not simply constant.
fn is_diagonal(rows: &[i32], cols: &[i32]) -> bool {
    let gap = |at: usize| rows[at].wrapping_sub(cols[at]);
    (0..rows.len()).map(gap).all_equal() && !rows.iter().all_equal()
}

/// Those with the most hits, and with any at all, in the order in which they came.
fn best<T: Copy>(all: Vec<T>, hits: impl Fn(&T) -> usize, most: usize) -> Vec<T> {
    let with_hits = all.iter().map(hits).enumerate().filter(|(_, hits)| *hits > 0);
    let kept = with_hits.sorted_by_key(|(_, hits)| Reverse(*hits)).take(most);
    kept.sorted().map(|(at, _)| all[at]).collect()
}
