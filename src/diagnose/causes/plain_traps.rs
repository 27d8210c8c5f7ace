//! The traps that are sprung whenever their code runs.

use crate::diagnose::facts::Facts;
use crate::model::cause::{Cause, Finding};
use crate::model::trap::Trap;

pub fn detect(facts: &Facts) -> Vec<Cause> {
    facts.sprung_traps(|site, _| {
        let name = site.name.clone();
        Some(match &site.trap {
            // Where it crashes for lack of a declaration, the crash says that better.
            Trap::Shadows
                if facts.judged.seen.crash().is_none_or(|crash| crash.advice.is_none()) =>
            {
                Finding::Shadows { name }
            }
            Trap::Precedence { part } => Finding::Precedence { first: part.clone() },
            Trap::ByValue => Finding::ByValue { name },
            Trap::SelfAssigned => Finding::SelfAssigned { name },
            Trap::NoResult => Finding::NoResult { list: name },
            Trap::RemovesByIndex => Finding::RemovesByIndex,
            Trap::SharedLoopVariable if runs_within_itself(facts, &name) => {
                Finding::SharedLoopVariable { name }
            }
            _ => return None,
        })
    })
}

/// Whether a loop over this variable turns while an outer turn still needs it.
fn runs_within_itself(facts: &Facts, variable: &str) -> bool {
    let timeline = &facts.timeline;
    let turns = timeline
        .each(timeline.all(), |point| point.is_turn() && point.name == variable && !point.is_local);
    turns.windows(2).any(|pair| timeline.opened_by(pair[0]).contains(&pair[1]))
}
