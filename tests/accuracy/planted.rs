//! A seeded part of the planted bugs gets the results that `tests/golden/planted.txt` pins.

use rayon::prelude::*;

use crate::golden::{self, Pin};
use crate::yardstick::corpus::Solver;
use crate::yardstick::planted::{Planted, Planting, plantings};
use crate::yardstick::{Grader, drawn};
use crate::{chosen_solvers, program};

/// Few enough to be graded in under a minute.
const ONE_IN: usize = 25;

pub fn seeded(solvers: &[Solver]) -> Vec<Planting> {
    let is_drawn = |planting: &Planting| drawn(&planting.name()).is_multiple_of(ONE_IN);
    plantings(solvers).into_iter().filter(is_drawn).collect()
}

pub fn assert_pinned() {
    let grader = Grader::new(&program()).unwrap();
    let graded = |planting: &Planting| {
        let planted = planting.plant(&grader).unwrap();
        (Pin::of_planting(planting, planted.as_ref()), planted)
    };
    // A busy host can push a run over a limit on the clock, so a change is asked for once more.
    let settled = |planting: &Planting| {
        let (pin, planted) = graded(planting);
        if pin.holds() { (pin, planted) } else { graded(planting) }
    };
    let (pins, planted): (Vec<_>, Vec<_>) =
        seeded(&chosen_solvers()).par_iter().with_max_len(1).map(settled).unzip();
    golden::assert_unchanged(pins.into_iter());

    let misnamed = planted.iter().flatten().filter(|file| !file.false_names().is_empty());
    let misses = Vec::from_iter(misnamed.flat_map(Planted::misses));
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}
