//! Measures a build of `grade` against solvers whose right result is known.

pub mod corpus;
mod grader;
pub mod planted;
mod respell;
mod slips;
#[path = "../../../tests/cli/solvers.rs"]
mod solvers;
mod source;
pub mod tally;

use rayon::prelude::*;

use corpus::Solver;
pub use grader::{Grader, Mark};
use tally::{Outcome, Respelt};

/// One outcome for each solver.
pub fn measure(
    grader: &Grader,
    solvers: &[Solver],
    respells: bool,
) -> Result<Vec<Outcome>, String> {
    let outcome = |solver: &Solver| {
        let mark = grader.mark(solver, &solver.text)?;
        let is_respelt = respells && solver.is_respelt;
        let respelt = if is_respelt { respelt(grader, solver, &mark)? } else { Vec::new() };
        Ok(Outcome { solver: solver.clone(), mark, respelt })
    };
    solvers.par_iter().with_max_len(1).map(outcome).collect()
}

/// The respellings are made from syntax alone. One that does not compile, or gives other answers,
/// is another program, and is set aside.
fn respelt(grader: &Grader, solver: &Solver, original: &Mark) -> Result<Vec<Respelt>, String> {
    let mut all = Vec::new();
    for (way, spelling) in respell::all(&solver.name, &solver.text) {
        let mut mark = grader.mark(solver, &spelling.text)?;
        mark.causes.iter_mut().for_each(|line| *line = spelling.origin(*line));
        mark.causes.dedup();
        if mark.ran && mark.answers == original.answers {
            all.push(Respelt { way, mark });
        }
    }
    Ok(all)
}

/// A number that depends on `seed` alone.
pub fn drawn(seed: &str) -> usize {
    let [a, b, c, ..] = *blake3::hash(seed.as_bytes()).as_bytes();
    u32::from_le_bytes([a, b, c, 0]) as usize
}
