//! What good the edits do that do not mend a file by themselves.

use std::cmp::Reverse;

use itertools::Itertools;

use super::closeness::Gauge;
use super::likeness::WHOLE;
use super::sieve::{Sieve, Trial, is_alike};
use crate::grading::session::Session;
use crate::model::repair::{Genre, Mutant};
use crate::support::error::Result;

/// After the first case that the file failed, the best so many edits go on to the next.
const MOST_FOLLOWED: usize = 48;
/// About one whole case put right, in one case or spread over several.
const TELLING: u64 = WHOLE * 99 / 100;

#[derive(Default)]
pub struct Gains<'m> {
    /// The edits that are worth trying with a second, the likeliest first.
    pub hopeful: Vec<&'m Mutant>,
    /// Those that do more for the first failed case than bring a wrong answer nearer.
    pub helped: Vec<&'m Mutant>,
    /// The one that does the most good and no harm, if that is too much to be chance.
    pub improvement: Option<&'m Mutant>,
}

/// An edit that has made no case worse so far.
struct Followed<'t, 'm> {
    trial: &'t Trial<'m>,
    gain: u64,
    /// If it does not, it is a repair that was not believed, and no mere improvement.
    misses_an_answer: bool,
}

impl<'m> Followed<'_, 'm> {
    fn edit(&self) -> &'m Mutant {
        self.trial.edits[0]
    }

    /// An edit that is more than a changed sign or constant has to do half as much again.
    fn worth(&self) -> u64 {
        if self.edit().genre <= Genre::Operator { self.gain } else { self.gain * 2 / 3 }
    }

    /// Some sorts of edit are tried in such numbers that one of them will come closer by chance.
    fn is_telling(&self) -> bool {
        use Genre::{Far, OffByOne, Offset, Renamed};
        self.misses_an_answer
            && self.worth() >= TELLING
            && !matches!(self.edit().genre, OffByOne | Renamed | Far | Offset)
    }
}

/// Each of `trials` is of one edit.
#[tracing::instrument(level = "debug", name = "gains", skip_all)]
pub fn of<'m>(session: &Session, sieve: &mut Sieve, trials: &[Trial<'m>]) -> Result<Gains<'m>> {
    let Some(first) = sieve.first_failed() else { return Ok(Gains::default()) };
    let mut gauge = Gauge::new(session, sieve.exercise, sieve.before[first]);
    let unedited = gauge.unedited;
    let measured = trials.iter().filter_map(|it| Some((it, gauge.of(it.runs.get(&first)?))));
    let measured = measured.sorted_by_key(|(trial, reached)| {
        (Reverse(*reached), Reverse(trial.runs.len()), trial.edits[0].genre)
    });
    let (mut closest, mut helped, mut followed) = (Vec::<&Trial>::new(), Vec::new(), Vec::new());
    for (trial, reached) in measured {
        let is_twin = |other: &&Trial| {
            other.runs.len() == trial.runs.len()
                && is_alike(&other.runs[&first], &trial.runs[&first])
        };
        if reached > unedited && !closest.iter().any(is_twin) {
            closest.push(trial);
        }
        helped.extend(reached.outdoes(unedited).then_some(trial.edits[0]));
        let misses_an_answer = !reached.has_the_answer();
        // An answer may show a fault only on a later case. A wrong step is the first thing to mend.
        let gain =
            reached.gain_over(unedited).filter(|gain| *gain > 0 || !reached.has_a_wrong_step());
        followed.extend(gain.map(|gain| Followed { trial, gain, misses_an_answer }));
    }

    let harmless = follow(session, sieve, first, followed)?;
    let gainful = harmless.iter().filter(|it| it.gain > 0).map(Followed::edit);
    let hopeful = closest.iter().map(|trial| trial.edits[0]).interleave(gainful);
    Ok(Gains {
        hopeful: hopeful.unique_by(|edit| edit.number).collect(),
        helped,
        improvement: harmless.iter().find(|it| it.is_telling()).map(Followed::edit),
    })
}

/// Runs the edits on the cases after `first`, and keeps those that make none worse, the best first.
fn follow<'t, 'm>(
    session: &Session,
    sieve: &mut Sieve,
    first: usize,
    mut left: Vec<Followed<'t, 'm>>,
) -> Result<Vec<Followed<'t, 'm>>> {
    let rank = |it: &Followed| (Reverse(it.worth()), it.edit().genre);
    left.sort_by_key(rank);
    for index in sieve.order.clone().into_iter().skip_while(|index| *index != first).skip(1) {
        let judged = sieve.before[index];
        // An edit that does not mend the file may search as long as that does.
        let placements = judged.case.placements().max(judged.search.placements.len() as u64);
        left.truncate(MOST_FOLLOWED.min(sieve.room_for(placements, true)));
        let unrun = left.iter().filter(|it| !it.trial.runs.contains_key(&index));
        let runs = sieve.answers(judged.case, &unrun.map(|it| it.edit().number).collect_vec())?;
        let mut gauge = Gauge::new(session, sieve.exercise, judged);
        left.retain_mut(|it| {
            let run = it.trial.runs.get(&index).or_else(|| runs.get(&it.edit().number));
            let Some(reached) = run.map(|run| gauge.of(run)) else { return false };
            let gain = reached.gain_over(gauge.unedited);
            it.gain += gain.unwrap_or(0);
            it.misses_an_answer |= !reached.has_the_answer();
            gain.is_some()
        });
        left.sort_by_key(rank);
    }
    Ok(left)
}
