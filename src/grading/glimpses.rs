//! The learner's variables at each step: one more build, which writes them down.

use std::collections::BTreeMap;

use super::workbench::Workbench;
use crate::course::Case;
use crate::language::program::Purpose;
use crate::model::observation::{Ending, Observation, Observations, Stop, Witness};
use crate::model::probe::Glimpse;
use crate::model::story::Variable;
use crate::runner::Built;
use crate::support::error::Result;
use crate::support::text;
use crate::syntax::probes::{self, Shown};

/// By the moment of the step.
pub type Glimpses = BTreeMap<u32, Vec<Variable>>;

pub struct Glimpser<'a> {
    bench: &'a Workbench<'a>,
    built: Built,
    names: Vec<String>,
}

impl<'a> Glimpser<'a> {
    /// `None` if no step was seen as it was made, or if the file does not build with these probes.
    pub fn new(bench: &'a Workbench<'a>, seen: &Observations) -> Result<Option<Self>> {
        // Threads would take their turns in another order the second time.
        if seen.has_threads || !matches!(seen.witness, Witness::Calls | Witness::Probes) {
            return Ok(None);
        }
        let Shown { names, variants } =
            probes::shown(bench.order.syntax, seen.witness == Witness::Calls);
        for edits in variants {
            let edits = edits.and(&bench.search_probes());
            if let Ok(mut built) = bench.build_with(edits, Purpose::Watch)? {
                built.allow_for_recording(bench.order.exercise);
                built.limit_events(Glimpse::MOST);
                return Ok(Some(Self { bench, built, names }));
            }
        }
        Ok(None)
    }

    /// `seen` is the first run of the case. One that was skipped or that slept is not made again.
    pub fn on(&self, case: &Case, seen: &Observation) -> Result<Glimpses> {
        let mut glimpses = Glimpses::new();
        if seen.steps.is_empty() || seen.ending == Ending::Stopped(Stop::Wall) {
            return Ok(glimpses);
        }
        let Workbench { runner, order, way, .. } = *self.bench;
        let (run, _) = runner.run_aloud(&self.built, order.exercise, way, case)?;
        for Glimpse { moment, number, text } in run.glimpses {
            let Some(name) = self.names.get(number) else { continue };
            glimpses.entry(moment).or_default().push((text::one_line(name), text::one_line(&text)));
        }
        Ok(glimpses)
    }
}
