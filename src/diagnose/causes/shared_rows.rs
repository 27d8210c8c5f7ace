//! A grid whose rows are all one list, as `[[0] * n] * n` makes.

use crate::diagnose::facts::Facts;
use crate::model::cause::{Bearing, Cause, Finding};
use crate::model::closeup::{Role, Spot};

pub fn detect(facts: &Facts) -> Vec<Cause> {
    Vec::from_iter(shared_rows(facts))
}

fn shared_rows(facts: &Facts) -> Option<Cause> {
    let timeline = &facts.timeline;
    let (grid, used) = timeline.shared_rows()?;
    let is_its = |spot: &Spot| spot.list == grid.list;
    let later = used..timeline.all().end;
    timeline.first(later.clone(), |spot| is_its(spot) && spot.is_in_grid() && spot.is_mark())?;
    timeline.first(later, |spot| is_its(spot) && spot.is_in_grid() && spot.is_read())?;

    let builds =
        |spot: &Spot| spot.is_write() || matches!(spot.role, Role::Push | Role::Mark { .. });
    let built = timeline.last(0..used, |spot| is_its(spot) && builds(spot))?;
    let finding = Finding::SharedRows { grid: timeline.spot(built).name.clone() };
    Some(facts.cause(built, Bearing::Root, finding))
}
