//! The second build of a file, which holds the detailed trace, the variable snapshots and the
//! mutants. Each run says which of them is on.
//!
//! If the compiler refuses them together, each is built alone when it is needed. So it is in a
//! language with no compiler, where a build costs nothing and probes that are off would slow the runs.

use std::cell::OnceCell;
use std::rc::Rc;

use super::session::{Parsed, Session};
use crate::course::StepMode;
use crate::exec::{Attempt, Program, Purpose};
use crate::model::failure::Failure;
use crate::model::observation::{Observations, StepSource};
use crate::model::repair::{Genre, Mutant};
use crate::support::error::Result;
use crate::syntax::Edits;
use crate::syntax::mutants::{self, Mutants};
use crate::syntax::probes::{self, SnapshotProbes, TraceProbes};

/// Which mutants are tried is known only after the trace, so the shared build holds all of them.
/// With more than this, a further build of the chosen ones is quicker.
const MOST_SHARED_MUTANTS: usize = 900;

pub struct Diagnostics<'a> {
    pub session: Session<'a>,
    /// Snapshots take long to compile, so they are in the shared build only if someone will ask.
    shares_snapshots: bool,
    shared: OnceCell<Option<Rc<Instrumented>>>,
}

pub struct Instrumented {
    pub program: Program,
    pub trace: Option<TraceProbes>,
    pub snapshots: Option<SnapshotProbes>,
    pub mutants: Option<Vec<Mutant>>,
}

impl<'a> Diagnostics<'a> {
    pub fn new(session: Session<'a>, shares_snapshots: bool) -> Self {
        Self { session, shares_snapshots, shared: OnceCell::new() }
    }

    /// Makes the one build that serves all that is to come, unless that has been tried.
    pub fn build_shared(
        &self,
        has_trace: bool,
        has_mutants: bool,
        seen: &Observations,
    ) -> Result<()> {
        if self.shared.get().is_some() || !self.session.parsed.source.language.is_compiled {
            return Ok(());
        }
        let trace = if has_trace { probes::trace(&self.session.parsed.syntax) } else { None };
        let snapshots = if self.shares_snapshots { self.snapshot_probes(seen, None) } else { None };
        let mutants = if has_mutants { self.all_mutants() } else { None };
        let mutants = mutants.filter(|mutants| mutants.all.len() <= MOST_SHARED_MUTANTS);
        let built = self.build(trace, snapshots, mutants)?;
        self.shared.get_or_init(|| built);
        Ok(())
    }

    /// A build that holds the trace.
    pub fn with_trace(&self) -> Result<Option<Rc<Instrumented>>> {
        match self.shared() {
            Some(shared) if shared.trace.is_some() => Ok(Some(shared)),
            _ => self.build(probes::trace(&self.session.parsed.syntax), None, None),
        }
    }

    /// A build that holds the snapshots.
    pub fn with_snapshots(&self, seen: &Observations) -> Result<Option<Rc<Instrumented>>> {
        match self.shared() {
            Some(shared) if shared.snapshots.is_some() => Ok(Some(shared)),
            _ => self.build(None, self.snapshot_probes(seen, None), None),
        }
    }

    /// A build that also has snapshots on a line, which only the diagnosis could name.
    pub fn with_snapshots_on(
        &self,
        line: u32,
        seen: &Observations,
    ) -> Result<Option<Rc<Instrumented>>> {
        self.build(None, self.snapshot_probes(seen, Some(line)), None)
    }

    /// A build that holds at least the mutants that `choose` leaves, but for any that do not compile.
    pub fn with_mutants(
        &self,
        choose: impl Fn(&mut Vec<Mutant>),
    ) -> Result<Option<Rc<Instrumented>>> {
        if let Some(shared) = self.shared().filter(|shared| shared.mutants.is_some()) {
            return Ok(Some(shared));
        }
        let Some(mut mutants) = self.all_mutants() else { return Ok(None) };
        choose(&mut mutants.all);
        self.build(None, None, Some(mutants))
    }

    fn shared(&self) -> Option<Rc<Instrumented>> {
        self.shared.get()?.clone()
    }

    fn all_mutants(&self) -> Option<Mutants<'_>> {
        let Parsed { exercise, syntax, .. } = &self.session.parsed;
        let mut mutants = mutants::mutants(syntax, &self.session.search_probes())?;
        if exercise.mode != StepMode::Off {
            mutants.all.retain(|mutant| mutant.genre != Genre::Formula);
        }
        Some(mutants)
    }

    /// `None` if no step was seen as it was made. Threads would take their turns in another order
    /// the second time.
    fn snapshot_probes(&self, seen: &Observations, line: Option<u32>) -> Option<SnapshotProbes> {
        let has_steps = matches!(seen.step_source, StepSource::Calls | StepSource::Probes);
        let at_calls = seen.step_source == StepSource::Calls;
        (has_steps && !seen.has_threads)
            .then(|| probes::snapshots(&self.session.parsed.syntax, at_calls, line))
    }

    /// A compiler may refuse some of the mutants. It is asked again without those that may have
    /// another type on the lines that it blames, then without any there, and then without any of the flow.
    fn build(
        &self,
        trace: Option<TraceProbes>,
        snapshots: Option<SnapshotProbes>,
        mut mutants: Option<Mutants>,
    ) -> Result<Option<Rc<Instrumented>>> {
        if trace.is_none() && snapshots.is_none() && mutants.is_none() {
            return Ok(None);
        }
        let count = mutants.as_ref().map_or(0, |mutants| mutants.all.len());
        tracing::debug!(trace = trace.is_some(), snapshots = snapshots.is_some(), mutants = count);
        let mut built = self.compile(trace.as_ref(), snapshots.as_ref(), mutants.as_ref())?;
        let hangs_on_types = |genre| {
            use Genre::{Exchanged, Extreme, Far, Formula, Renamed, Sorted};
            matches!(genre, Exchanged | Extreme | Far | Formula | Renamed | Sorted)
        };
        for droppable in [hangs_on_types, |_| true, |_| true] {
            let (Err(Failure::Rejected(complaints)), Some(mutants)) = (&built, &mut mutants) else {
                break;
            };
            let places = complaints.iter().filter_map(|complaint| complaint.places.first());
            if mutants.drop_at(&Vec::from_iter(places.map(|place| place.line)), droppable) {
                tracing::debug!(mutants = mutants.all.len(), "the compiler refused some");
                built = self.compile(trace.as_ref(), snapshots.as_ref(), Some(mutants))?;
            }
        }
        let mutants = mutants.map(|mutants| mutants.all);
        Ok(built.ok().map(|program| Rc::new(Instrumented { program, trace, snapshots, mutants })))
    }

    /// Of two edits round the same code, the earlier is the outer. A snapshot has to be written
    /// before the search's probe, which says at which event of the trace each step was made.
    fn compile(
        &self,
        trace: Option<&TraceProbes>,
        snapshots: Option<&SnapshotProbes>,
        mutants: Option<&Mutants>,
    ) -> Attempt<Program> {
        let (none, dialect) = (Edits::default(), self.session.parsed.source.language.dialect);
        let switches = mutants.map(|mutants| mutants.switchable(dialect)).unwrap_or_default();
        let inner = self.session.search_probes();
        let inner = inner.and(mutants.map_or(&none, |mutants| &mutants.calls));
        let inner = inner.and(trace.map_or(&none, |trace| &trace.edits));
        let build = |snapshots: &Edits| {
            self.session.rebuild(Purpose::Diagnosis, Some(switches.and(snapshots).and(&inner)))
        };
        let variants = snapshots.map_or(&[][..], |snapshots| &snapshots.variants);
        let (plainest, fuller) = variants.split_last().unwrap_or((&none, &[]));
        for variant in fuller {
            if let Ok(built) = build(variant)? {
                return Ok(Ok(built));
            }
        }
        build(plainest)
    }
}
