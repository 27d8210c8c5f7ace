//! Chooses the one reading that fits all the cases best, and declines where none is convincing.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::columns::{self, ColumnSample};
use super::reading::{self, Column, Fit, Options, Placed, ReadAgain, Reading};
use super::steps;
use super::visits::{TreeKind, Visit, visits};
use crate::course::{Exercise, Finds};
use crate::judge::Tree;
use crate::model::observation::Recording;
use crate::model::probe::{Site, SiteKind};
use crate::puzzle::Rules;

/// Readings are compared on this many visits of each case.
const SAMPLE: usize = 1200;
/// Each round tries every site's every column, and one or two are enough in practice.
const ROUNDS: usize = 4;
/// Any integer gives a legal first piece or two, so a search has more legal boards than this for each case.
const BOARDS_BY_CHANCE: usize = 2;

pub struct Choice {
    /// For each case.
    pub placed: Vec<Vec<Placed>>,
    /// Something besides its own fit speaks for it, so a fault that it shows may be reported.
    pub is_confirmed: bool,
    pub is_usual: bool,
    pub read_again: ReadAgain,
}

pub fn best(exercise: &Exercise, recordings: &[Recording], sites: &[Site]) -> Option<Choice> {
    let trees: Vec<Tree> =
        exercise.cases.iter().map(|case| Tree::new(case, exercise.finds)).collect();
    let rules = Vec::from_iter(recordings.iter().map(|run| exercise.rules(&run.seen)));
    let is_right =
        exercise.right_answers(recordings.iter().map(|run| &run.seen)) == exercise.cases.len();
    let all = Vec::from_iter(BTreeSet::from_iter(sites.iter().map(|site| site.group)));
    let alone =
        all.chunks(1).flat_map(|group| [(group, TreeKind::Nested), (group, TreeKind::Agenda)]);
    // A search by symmetry may have a function for each part of the board.
    let together = (is_right && all.len() > 1).then_some((&all[..], TreeKind::Nested));
    let mut best: Option<(Fit, Reading<Column>, Hypothesis)> = None;
    for (groups, kind) in alone.chain(together) {
        let visits =
            recordings.iter().map(|run| visits(&run.probes, sites, groups, kind)).collect();
        let hypothesis =
            Hypothesis { exercise, sites, trees: &trees, rules: &rules, groups, kind, visits };
        let (fit, reading) = hypothesis.best_reading();
        if fit.legal > 0 && best.as_ref().is_none_or(|(best, ..)| fit > *best) {
            best = Some((fit, reading, hypothesis));
        }
    }

    let (_, reading, hypothesis) = best?;
    let placed = hypothesis.read(&reading, usize::MAX);
    let is_usual = is_usual(&reading, sites);
    let is_confirmed = if is_right {
        hypothesis.finds_the_solutions(&placed, recordings) && !may_be_mirrored(&reading, &placed)
    } else {
        is_usual
            || hypothesis.is_orderly(&placed)
            || hypothesis.hangs_on_the_right_path(&placed, recordings)
    };
    let (groups, kind) = (hypothesis.groups.to_vec(), hypothesis.kind);
    let read_again: ReadAgain = Box::new(move |case, run, sites| {
        reading::read(&visits(&run.probes, sites, &groups, kind), sites, |probe, depth| {
            Some(reading.get(&probe.site)?.square(probe, depth, case.size))
        })
    });
    Some(Choice { placed, is_confirmed, is_usual, read_again })
}

/// A mask's bits may be counted from either end, so they cannot show a search from the right.
fn may_be_mirrored(reading: &Reading<Column>, placed: &[Vec<Placed>]) -> bool {
    let by_bits = reading.values().any(|column| matches!(column, Column::Bit { .. }));
    by_bits && placed.iter().filter_map(|all| all.first()).any(|first| first.square.col > 0)
}

/// Whether it is a recursion whose columns are its loops' own variables, as nearly all are.
fn is_usual(reading: &Reading<Column>, sites: &[Site]) -> bool {
    reading.iter().all(|(site, column)| {
        let site = &sites[usize::from(*site)];
        let is_loops = match column {
            Column::Counted { slot, .. } | Column::Bit { slot } => *slot < site.loop_variables,
            Column::Middle | Column::AnySquare => true,
        };
        is_loops && matches!(site.kind, SiteKind::Start | SiteKind::Recurse)
    })
}

/// That one group of probes, in one kind, is the search.
struct Hypothesis<'a> {
    exercise: &'a Exercise,
    sites: &'a [Site],
    trees: &'a [Tree],
    rules: &'a [Box<dyn Rules>],
    groups: &'a [usize],
    kind: TreeKind,
    /// For each case.
    visits: Vec<Vec<Visit<'a>>>,
}

impl Hypothesis<'_> {
    fn read(&self, reading: &Reading<Column>, most: usize) -> Vec<Vec<Placed>> {
        let cases = self.exercise.cases.iter().zip(&self.visits);
        cases
            .map(|(case, visits)| {
                reading::read(&visits[..visits.len().min(most)], self.sites, |probe, depth| {
                    Some(reading.get(&probe.site)?.square(probe, depth, case.size))
                })
            })
            .collect()
    }

    fn fit(&self, placed: &[Vec<Placed>]) -> Fit {
        let mut fit = Fit::default();
        for (at, case) in self.exercise.cases.iter().enumerate() {
            fit.add(&placed[at], &self.trees[at], case.size, &*self.rules[at]);
        }
        // An agenda may also hold reminders to undo a piece. They read as pieces, and add nothing.
        if self.kind == TreeKind::Agenda {
            fit.pieces = Reverse(placed.iter().map(Vec::len).sum());
        }
        fit
    }

    fn best_reading(&self) -> (Fit, Reading<Column>) {
        let fit = |reading: &Reading<Column>| self.fit(&self.read(reading, SAMPLE));
        reading::best_reading(
            &self.options(),
            ROUNDS,
            fit,
            |site, [(old_fit, old), (new_fit, new)]| {
                // In a wrong search, some other integer may fit a little better by chance.
                let leaves_loop = is_usual(old, self.sites) && !is_usual(new, self.sites);
                leaves_loop && old.contains_key(&site) && new_fit.is_a_little_better_than(old_fit)
            },
        )
    }

    /// For each site that was passed, the ways to read it.
    fn options(&self) -> Vec<Options<Column>> {
        let mut samples: BTreeMap<u16, Vec<ColumnSample>> = BTreeMap::new();
        for (case, visits) in self.visits.iter().enumerate() {
            let size = self.exercise.cases[case].size;
            for &visit in visits.iter().take(SAMPLE) {
                samples.entry(visit.probe.site).or_default().push(ColumnSample {
                    case,
                    size,
                    visit,
                });
            }
        }
        let choices = |(site, samples): (u16, Vec<ColumnSample>)| {
            (site, columns::choices(&self.sites[usize::from(site)], &samples))
        };
        samples.into_iter().map(choices).collect()
    }

    /// Right answers come of a search that meets the solutions. A reading in which it does not has
    /// the wrong integer for the column, or has missed a part of the search.
    fn finds_the_solutions(&self, placed: &[Vec<Placed>], recordings: &[Recording]) -> bool {
        let Exercise { cases, finds, .. } = self.exercise;
        // A search may be done once it has a safe square in the last row.
        let rows_unplaced = i32::from(!steps::reaches_last_row(self.exercise, placed));
        let watched = (0..cases.len()).filter(|at| !recordings[*at].probes_cut);
        let mut watched = watched.filter(|at| cases[*at].placements() > 1).peekable();
        watched.peek().is_some()
            && watched.all(|at| {
                let (case, placed) = (&cases[at], &placed[at]);
                let last = case.size - 1 - rows_unplaced;
                let expected = case.moves.iter().filter(|what| what.is_placement());
                let expected = expected.filter(|what| what.square.row == last).count();
                let legal =
                    reading::legal_rows(placed, &self.trees[at], case.size, &*self.rules[at]);
                let full = placed.iter().zip(legal).filter(|(piece, _)| piece.depth == last);
                let found: HashSet<usize> = full.filter_map(|(_, board)| board).collect();
                found.len() >= if *finds == Finds::All { expected } else { expected.min(1) }
            })
    }

    /// Whether each run that was stopped had begun as the expected search does, and broke no rule.
    /// Such a run makes too few steps, or the same ones too often, to look orderly.
    fn hangs_on_the_right_path(&self, placed: &[Vec<Placed>], recordings: &[Recording]) -> bool {
        let is_stopped = |at: &usize| recordings[*at].seen.ending.is_stopped();
        let mut stopped = (0..recordings.len()).filter(is_stopped).peekable();
        stopped.peek().is_some()
            && stopped.all(|at| {
                let start = &placed[at][..placed[at].len().min(SAMPLE)];
                let nodes = reading::expected_nodes(start, &self.trees[at]);
                !nodes.is_empty() && nodes.iter().all(Option::is_some)
            })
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
        keeps_order && self.fit(placed).legal > BOARDS_BY_CHANCE * placed.len()
    }
}
