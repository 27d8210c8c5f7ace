//! From a source file to observations: parse, build, run and observe.

use super::repair::{Budget, RepairSearch};
use super::session::Session;
use super::{coverage, dialogue, trace, unprobed, unrecorded, unset};
use crate::course::{Case, Exercise, StepMode};
use crate::judge::{judge, observe, rulings};

use crate::language;
use crate::language::program::{Attempt, BuildRequest, Purpose};
use crate::language::source::Source;
use crate::model::answer::Returns;
use crate::model::failure::Failure;
use crate::model::observation::{CrashKind, Ending, Observation, Observations, Oddity, Recording};
use crate::model::outline::Outline;
use crate::model::probe::Site;
use crate::model::remark::Remark;
use crate::model::rules_cache::RulesCache;
use crate::runner::{self, Built, EntryMode, Runner};
use crate::support::error::Result;
use crate::support::pasted::Pasted;
use crate::syntax::Syntax;
use crate::syntax::outline::outline;
use crate::syntax::probes::{self, Probes, Sought};

pub struct Watched {
    pub seen: Observations,
    pub outline: Outline,
    pub remarks: Vec<Remark>,
}

/// How much is found out about a file that does not pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Its mark.
    Mark,
    /// Its causes too.
    Causes,
}

/// Any `further` work is done while the build is still there.
pub fn watch<T>(
    runner: &Runner,
    exercise: &Exercise,
    source: &Source,
    depth: Depth,
    further: impl FnOnce(&Session, &mut Observations) -> Result<T>,
) -> Attempt<(Watched, T)> {
    if source.text.trim().is_empty() {
        return Ok(Err(Failure::Empty));
    }
    let syntax = match runner::parse(source) {
        Ok(syntax) => syntax,
        Err(failure) => return Ok(Err(failure)),
    };
    if exercise.has_args && !source.language.has_function_for(exercise) {
        return Ok(Err(Failure::NotInLanguage));
    }
    let outline = ways_in(exercise, source, &syntax);
    let reports_itself = outline.calls_grader && !outline.own_grader;
    let is_probed = (exercise.observe || outline.lessons_function) && !reports_itself;
    let sought =
        if exercise.mode == StepMode::Legal { Sought::BothNumbers } else { Sought::Column };
    let probes = if is_probed { probes::search(&syntax, sought) } else { Probes::default() };
    if let Err(excess) = syntax.was_read_whole() {
        return Ok(Err(Failure::Refused(excess)));
    }
    let request = BuildRequest {
        exercise,
        syntax: &syntax,
        outline: &outline,
        parts: &source.parts,
        probes: &probes.variants,
        again: None,
        purpose: Purpose::Watch,
    };

    let refused = |failure| Ok(Err(pasted(&failure, &syntax).map_or(failure, Failure::Pasted)));
    let mut built = match runner.build(&request, source.language)? {
        Ok(built) => built,
        Err(failure) => return refused(failure),
    };
    let (entry_mode, mut seen) = match run_best_way(runner, &mut built, &request, &probes)? {
        Ok(ran) => ran,
        Err(failure) => return refused(failure),
    };
    blame_the_rules(exercise, &seen)?;
    let is_fed = entry_mode == EntryMode::Program && outline.reads_input;
    if is_fed && dialogue::counts_cases(runner, &mut built, exercise, &seen)? {
        return Ok(Err(Failure::CountsCases));
    }
    let guessed =
        request.entry().filter(|entry| entry.is_guessed && entry_mode == EntryMode::Function);
    let mut remarks = Vec::from_iter(guessed.map(|entry| Remark::OtherName(entry.name.clone())));
    remarks.extend(built.program.remarks.iter().chain(&seen.cases[0].passed_over).cloned());
    remarks.extend(odd_status(exercise, &seen));
    locate_recursion(&mut seen, &outline);
    coverage::settle(runner, &request, &built, entry_mode, &mut seen)?;
    let sites = sites_in(&built, &probes);
    let session = Session { runner, request: &request, first: &built, entry_mode, sites };
    if seen.unset.is_none() && depth == Depth::Causes {
        trace::look(&session, &mut seen)?;
        RepairSearch { session: &session, budget: Budget::at_once() }.run(&mut seen)?;
    }
    let done = further(&session, &mut seen)?;
    Ok(Ok((Watched { seen, outline, remarks }, done)))
}

/// The file's outline, with only the ways in that the exercise and the language have.
fn ways_in(exercise: &Exercise, source: &Source, syntax: &Syntax) -> Outline {
    let mut outline = outline(syntax, &exercise.entries, exercise.arity());
    outline.is_starter = language::is_starter(exercise, source.language, syntax);
    outline.lessons_function &= exercise.lesson_function;
    let is_program = outline.reads_input && !exercise.has_args;
    if !is_program && !outline.lessons_function {
        outline.entries.extend(outline.guess.take());
    }
    if !source.language.has_function_for(exercise) {
        (outline.entries, outline.misfit) = (Vec::new(), None);
    }
    outline
}

/// A status other than 0 that came after a right answer. That of a hidden case could tell its input.
fn odd_status(exercise: &Exercise, seen: &Observations) -> Option<Remark> {
    let is_odd = |(case, run): (&Case, &Observation)| {
        run.status != 0 && !case.hidden && run.is_right(&case.answer)
    };
    let case = exercise.cases.iter().zip(&seen.cases).position(is_odd)?;
    Some(Remark::ExitStatus { case, status: seen.cases[case].status })
}

/// The rules cache of each run, with its case.
pub fn rules_caches<'a, 'b>(
    exercise: &'a Exercise,
    runs: impl IntoIterator<Item = &'b Observation>,
) -> Vec<(&'a Case, RulesCache)> {
    exercise.cases.iter().zip(runs.into_iter().map(|seen| seen.rules_cache.clone())).collect()
}

/// Observes the runs, and has the author's rules say all that judging them needs.
pub fn observed(
    runner: &Runner,
    exercise: &Exercise,
    mut recordings: Vec<Recording>,
    (sites, outline): (&[Site], &Outline),
) -> Result<Observations> {
    let rules_caches = rules_caches(exercise, recordings.iter().map(|run| &run.seen));
    runner.consult(exercise, &rules_caches, || {
        let seen = observe(exercise, &mut recordings, sites, outline);
        if exercise.script.is_some() {
            rulings::trouble(&judge(exercise, &seen));
        }
        seen
    })
}

/// Fails if the author's rules failed on something that they have to expect.
fn blame_the_rules(exercise: &Exercise, seen: &Observations) -> Result<()> {
    let Some(script) = &exercise.script else { return Ok(()) };
    rulings::trouble(&judge(exercise, seen)).map_or(Ok(()), |trouble| Err(script.error(&trouble)))
}

fn sites_in<'a>(built: &Built, probes: &'a Probes) -> &'a [Site] {
    if built.program.config.probes.is_some() { &probes.sites } else { &[] }
}

/// A file may have an entry and be a program too. Its function may then lean on what the program
/// sets up, or be no more than a part of it, so if the function fails the program is run as well.
fn run_best_way(
    runner: &Runner,
    built: &mut Built,
    request: &BuildRequest,
    probes: &Probes,
) -> Attempt<(EntryMode, Observations)> {
    let BuildRequest { exercise, outline, .. } = *request;
    let sites = sites_in(built, probes);
    let has_function = built.program.function.is_some();
    let entry_mode = if has_function { EntryMode::Function } else { EntryMode::Program };
    let recordings = match runner.run(built, exercise, entry_mode)? {
        Ok(recordings) => recordings,
        Err(failure) => return Ok(Err(failure)),
    };
    if let Some(failure) = unusable(request, &recordings).filter(|_| !has_function) {
        return Ok(Err(failure));
    }

    let settled =
        |built: &mut Built, entry_mode, mut recordings: Vec<Recording>| -> Result<Observations> {
            if entry_mode == EntryMode::Program && outline.reads_input {
                recordings = dialogue::say_goodbye(runner, built, exercise, recordings)?;
            }
            unrecorded::finish(runner, built, exercise, entry_mode, &mut recordings)?;
            let unset = unset::find(runner, built, exercise, entry_mode, &mut recordings)?;
            if unset.is_none() {
                recordings = unprobed::rescue(runner, built, request, entry_mode, recordings)?;
            }
            let has_threads = recordings.iter().any(Recording::has_threads);
            let seen = observed(runner, exercise, recordings, (sites, outline))?;
            let oddity = unset.as_ref().map(|_| Oddity::Unset).or(seen.oddity);
            Ok(Observations { unset, oddity, has_threads, ..seen })
        };
    let seen = settled(built, entry_mode, recordings)?;
    let is_right = exercise.right_answers(&seen.cases) == exercise.cases.len();
    // A second wait for a time-out would cost more than it is likely to find.
    let met_limit = seen.cases.iter().any(|seen| seen.ending.is_stopped());
    let is_bad_guess = request.entry().is_some_and(|entry| entry.is_guessed)
        && seen.cases.iter().all(|seen| seen.answer().is_none());
    let may_be_program = outline.reads_input || is_bad_guess;
    if !has_function || !may_be_program || exercise.has_args || is_right || met_limit {
        return Ok(Ok((entry_mode, seen)));
    }
    let Ok(recordings) = runner.run(built, exercise, EntryMode::Program)? else {
        return Ok(Ok((entry_mode, seen)));
    };
    let as_program = settled(built, EntryMode::Program, recordings)?;
    let merit = |seen: &Observations| {
        let answered = seen.cases.iter().filter(|seen| seen.answer().is_some()).count();
        (exercise.right_answers(&seen.cases), answered)
    };
    Ok(Ok(if merit(&as_program) > merit(&seen) {
        (EntryMode::Program, as_program)
    } else {
        (entry_mode, seen)
    }))
}

/// Why a valid file with no function to call is no program either.
fn unusable(request: &BuildRequest, recordings: &[Recording]) -> Option<Failure> {
    let BuildRequest { exercise, outline, .. } = *request;
    let is_idle = |run: &Recording| run.seen.is_silent() && !run.has_searched();
    let right = exercise.right_answers(recordings.iter().map(|run| &run.seen));
    // A program cannot be given `args`.
    let does_nothing =
        exercise.has_args || (recordings.iter().all(is_idle) && right < recordings.len());
    // An entry that is there was not called because its types are wrong.
    let misfit = outline
        .entries
        .first()
        .filter(|entry| !entry.is_presumed && (does_nothing || !entry.is_guessed))
        .or(outline.misfit.as_ref())
        .filter(|_| exercise.returns != Returns::Text);
    match misfit {
        // A helper may have the entry's name, in a program that has its n fixed.
        Some(entry) if does_nothing || !(outline.reads_input || entry.is_helper) => {
            Some(Failure::WrongSignature(entry.clone()))
        }
        _ => does_nothing.then_some(Failure::NoEntry),
    }
}

/// In compiled code a full stack leaves no line behind, so the first call by which a function
/// reaches itself stands in.
fn locate_recursion(seen: &mut Observations, outline: &Outline) {
    for case in &mut seen.cases {
        if let Ending::Crashed(crash) = &mut case.ending
            && crash.kind == CrashKind::Recursion
            && crash.lines.is_empty()
        {
            crash.lines.extend(outline.recursive_call);
        }
    }
}

/// One pasted character causes many errors, and they would only distract.
fn pasted(failure: &Failure, syntax: &Syntax) -> Option<Pasted> {
    let Failure::Rejected(complaints) = failure else { return None };
    let line = complaints.first()?.places.first()?.line;
    Pasted::find(syntax.text(), line, |offset| syntax.is_quoted(offset))
}
