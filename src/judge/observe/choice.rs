//! Chooses the one reading that fits all the cases best, and declines where none is convincing.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::reading::{self, Column, Fit, Placed, Reading};
use super::visits::{Shape, Visit, visits};
use crate::course::Exercise;
use crate::judge::tree::Tree;
use crate::model::observation::Recording;
use crate::model::probe::{CANDIDATES, Probe, Site, SiteKind};

/// Readings are compared on this many visits of each case.
const SAMPLE: usize = 1200;
/// Each round tries every site's every column, and one or two are enough in practice.
const ROUNDS: usize = 4;

/// Each case's placements.
pub fn best(
    exercise: &Exercise,
    recordings: &[Recording],
    sites: &[Site],
) -> Option<Vec<Vec<Placed>>> {
    let trees: Vec<Tree> =
        exercise.cases.iter().map(|case| Tree::new(case, exercise.finds)).collect();
    let groups: BTreeSet<usize> = sites.iter().map(|site| site.group).collect();
    let mut best: Option<(Fit, Reading, Hypothesis)> = None;
    for (group, shape) in groups.into_iter().flat_map(|g| [(g, Shape::Nested), (g, Shape::Agenda)])
    {
        let visits =
            recordings.iter().map(|run| visits(&run.probes, sites, group, shape)).collect();
        let hypothesis = Hypothesis { exercise, sites, trees: &trees, visits };
        let (fit, reading) = hypothesis.best_reading();
        if fit > best.as_ref().map(|(fit, ..)| *fit).unwrap_or_default() {
            best = Some((fit, reading, hypothesis));
        }
    }

    let (_, reading, hypothesis) = best?;
    let placed = hypothesis.read(&reading, usize::MAX);
    let right = exercise.right_answers(recordings.iter().map(|run| &run.seen));
    let is_convincing = if right == exercise.cases.len() {
        hypothesis.accounts_for_answers(&placed)
    } else {
        is_usual(&reading, sites) || hypothesis.is_orderly(&placed)
    };
    is_convincing.then_some(placed)
}

/// Whether it is a recursion whose columns are its loops' own variables, as nearly all are.
fn is_usual(reading: &Reading, sites: &[Site]) -> bool {
    reading.iter().all(|(site, column)| {
        let site = &sites[usize::from(*site)];
        let is_call = matches!(site.kind, SiteKind::Start | SiteKind::Recurse);
        is_call && !matches!(column, Column::Counted { slot, .. } | Column::Bit { slot } if *slot >= site.loop_variables)
    })
}

/// That one group of probes, in one shape, is the search.
struct Hypothesis<'a> {
    exercise: &'a Exercise,
    sites: &'a [Site],
    trees: &'a [Tree],
    /// For each case.
    visits: Vec<Vec<Visit<'a>>>,
}

/// One visit of a site.
struct Passage<'a> {
    case: usize,
    size: i32,
    visit: Visit<'a>,
}

impl Hypothesis<'_> {
    fn read(&self, reading: &Reading, most: usize) -> Vec<Vec<Placed>> {
        let cases = self.exercise.cases.iter().zip(&self.visits);
        cases
            .map(|(case, visits)| {
                reading::read(reading, &visits[..visits.len().min(most)], self.sites, case.size)
            })
            .collect()
    }

    fn fit(&self, placed: &[Vec<Placed>]) -> Fit {
        let mut fit = Fit::default();
        for ((case, tree), placed) in self.exercise.cases.iter().zip(self.trees).zip(placed) {
            fit.add(placed, tree, case.size, &self.exercise.puzzle.lines);
        }
        fit
    }

    /// Improves a reading a site at a time, from the usual one and from the empty one. A change
    /// has to fit better, so of readings that tie, the more usual stays.
    fn best_reading(&self) -> (Fit, Reading) {
        let columns = self.columns();
        let is_looped = |site: &u16| self.sites[usize::from(*site)].loop_variables > 0;
        let looped = columns.iter().filter(|(site, _)| is_looped(site));
        let usual: Reading =
            looped.filter_map(|(site, columns)| Some((*site, *columns.first()?))).collect();

        let mut tried: Vec<Reading> = Vec::new();
        let mut best = (Fit::default(), Reading::new());
        for start in [usual, Reading::new()] {
            let mut current = (self.fit(&self.read(&start, SAMPLE)), start);
            for _ in 0..ROUNDS {
                for (site, columns) in &columns {
                    for column in columns.iter().map(Some).chain([None]) {
                        let mut changed = current.1.clone();
                        changed.remove(site);
                        changed.extend(column.map(|column| (*site, *column)));
                        if changed == current.1 || tried.contains(&changed) {
                            continue;
                        }
                        tried.push(changed.clone());
                        let fit = self.fit(&self.read(&changed, SAMPLE));
                        if fit > current.0 {
                            current = (fit, changed);
                        }
                    }
                }
            }
            if current.0 > best.0 {
                best = current;
            }
        }
        best
    }

    /// For each site that was passed, the ways in which its probes could hold a square.
    fn columns(&self) -> BTreeMap<u16, Vec<Column>> {
        let mut passages: BTreeMap<u16, Vec<Passage>> = BTreeMap::new();
        for (case, visits) in self.visits.iter().enumerate() {
            let size = self.exercise.cases[case].size;
            for &visit in visits.iter().take(SAMPLE) {
                passages.entry(visit.probe.site).or_default().push(Passage { case, size, visit });
            }
        }
        let columns = |(site, passages): (u16, Vec<Passage>)| {
            (site, columns_of(&self.sites[usize::from(site)], &passages))
        };
        passages.into_iter().map(columns).collect()
    }

    /// Right answers come of a search that meets a good part of the legal boards: half of them,
    /// even by symmetry. A reading that finds fewer has the wrong integer for the column.
    fn accounts_for_answers(&self, placed: &[Vec<Placed>]) -> bool {
        let expected = self.exercise.cases.iter().filter_map(|case| case.counts);
        let expected: u64 = expected.map(|counts| counts.placements).sum();
        self.fit(placed).legal as u64 * 3 >= expected
    }

    /// Whether it has the look of a search, right or wrong: it stays on the board, takes no square
    /// twice under one piece, and gets beyond a first legal piece.
    fn is_orderly(&self, placed: &[Vec<Placed>]) -> bool {
        let mut cases = self.exercise.cases.iter().zip(placed);
        let keeps_order = cases.all(|(case, placed)| {
            let mut taken = HashSet::new();
            placed
                .iter()
                .all(|p| p.square.is_within(case.size) && taken.insert((p.parent, p.square)))
        });
        keeps_order && self.fit(placed).legal > 2 * placed.len()
    }
}

fn columns_of(site: &Site, passages: &[Passage]) -> Vec<Column> {
    let is_once = passages.windows(2).all(|pair| pair[0].case != pair[1].case);
    if is_once && site.loop_variables == 0 {
        // Any integer that happens to be 0 would read as a first piece here.
        let on_odd_boards = passages.iter().all(|passage| passage.size % 2 == 1);
        return if on_odd_boards { vec![Column::Middle] } else { Vec::new() };
    }
    if site.loop_variables >= 2 && runs_over_rows_too(passages) {
        return vec![Column::AnySquare];
    }

    let mut columns = Vec::new();
    let mut seen = HashSet::new();
    for column in (0..CANDIDATES).flat_map(|slot| readings_of(slot, passages)) {
        let read = |passage: &Passage| column.square(passage.visit.probe, 0, passage.size).col;
        if seen.insert(passages.iter().map(read).collect::<Vec<_>>()) {
            columns.push(column);
        }
    }
    columns
}

/// The ways in which the integers in `slot` could be columns.
fn readings_of(slot: usize, passages: &[Passage]) -> Vec<Column> {
    let values = || passages.iter().map(|passage| (passage.visit.probe.values[slot], passage.size));
    let mut columns = Vec::new();
    if values().any(|(value, _)| value == Probe::NONE) {
        return columns;
    }
    // Moving every piece one column over breaks no rule, so the fit cannot tell where counting
    // starts. The range does.
    if values().all(|(value, size)| (1..=size).contains(&value))
        && values().any(|(value, size)| value == size)
    {
        columns.push(Column::Counted { slot, first: 1 });
    } else if values().filter(|(value, size)| (0..=*size).contains(value)).count() * 2
        > passages.len()
    {
        columns.push(Column::Counted { slot, first: 0 });
    }
    if values().all(|(value, size)| value > 0 && (value.trailing_zeros() as i32) < size) {
        columns.push(Column::Bit { slot });
    }
    columns
}

/// Whether the innermost loop starts over under one piece, each time that the next loop out turns.
fn runs_over_rows_too(passages: &[Passage]) -> bool {
    let (mut columns, mut squares) = (HashSet::new(), HashSet::new());
    for Passage { case, size, visit } in passages {
        let square = Column::AnySquare.square(visit.probe, 0, *size);
        if !square.is_within(*size) || !squares.insert((case, visit.parent, square)) {
            return false;
        }
        columns.insert((case, visit.parent, square.col));
    }
    columns.len() < squares.len()
}
