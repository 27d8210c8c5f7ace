//! Probes that write down the learner's variables, as text, wherever a step may be made.

use super::Value;
use super::candidates::{self, Candidates};
use super::search::probed_expressions;
use crate::model::probe::SiteKind;
use crate::syntax::variables::{self, Variables};
use crate::syntax::{Construct, Edits, Node, Syntax};

/// More than this would not be read at a glance.
const MOST_AT_A_PLACE: usize = 10;
const MOST_PLACES: usize = 32;
/// What a method calls its own object.
const SELVES: [&str; 2] = ["self", "this"];

pub struct SnapshotProbes {
    /// The variable that each probe reads, by the probe's number.
    pub names: Vec<String>,
    /// Ways to put them in, of which the first that builds is used. The second has only integers,
    /// which can be read where a list that has been moved or lent cannot.
    pub variants: [Edits; 2],
}

/// Probes at the file's `grader` calls, or else at those places where its search is watched.
pub fn snapshots(syntax: &Syntax, at_calls: bool) -> SnapshotProbes {
    let places = if at_calls {
        syntax.root().find_all(Node::reports_step)
    } else {
        probed_expressions(syntax)
    };
    let known = Variables::of(syntax.root());
    let mut probes = SnapshotProbes { names: Vec::new(), variants: Default::default() };
    for place in places.into_iter().take(MOST_PLACES) {
        let ways = [in_use(&known, place), integers(&known, place)];
        for (edits, names) in probes.variants.iter_mut().zip(ways) {
            for name in names.into_iter().take(MOST_AT_A_PLACE) {
                syntax.dialect.before(place, &syntax.dialect.show(probes.names.len(), name), edits);
                probes.names.push(name.to_owned());
            }
        }
    }
    probes
}

/// The variables and the fields that the function round `place` uses, and that can be seen there.
fn in_use<'s>(known: &Variables<'s>, place: Node<'s>) -> Vec<&'s str> {
    let offset = place.span().start;
    // As a lambda that calls itself is, within its own body.
    let is_being_made = |name: Node| {
        place.lineage().any(|outer| match outer.construct() {
            Construct::Assign(assign) => assign.targets.contains(&name),
            Construct::Function(function) => function.name == name,
            _ => false,
        })
    };
    let can_be_seen = |name: Node| {
        let Some((there, here)) = known.named(name).zip(known.at(name.text(), offset)) else {
            return SELVES.contains(&name.text()) && name.function() == place.function();
        };
        there.name == here.name
            && !is_being_made(here.name)
            && (here.name.span().end <= offset || !known.is_local(name))
    };
    let region = place.function().or(place.lineage().last()).unwrap_or(place);
    let mut names = Vec::new();
    for path in variables::within(region).into_iter().filter_map(whole_path) {
        let text = path.text();
        let is_plain = text.chars().all(|c| c.is_alphanumeric() || "_.->".contains(c));
        if is_plain
            && !names.contains(&text)
            && path.tokens().first().copied().is_some_and(can_be_seen)
        {
            names.push(text);
        }
    }
    names
}

/// `self.cols` for its `cols`, and nothing for its `self`.
fn whole_path(name: Node) -> Option<Node> {
    let path = if variables::is_member(name) { name.parent()? } else { name };
    let has_field = path.parent().and_then(Node::member).is_some_and(variables::is_variable);
    (!has_field).then_some(path)
}

fn integers<'s>(known: &Variables<'s>, place: Node<'s>) -> Vec<&'s str> {
    let Candidates { values, loop_variables } = candidates::at(place, SiteKind::Recurse);
    let integer = |(at, value)| match value {
        Value::Variable(name) if at < loop_variables || known.is_number(name) => Some(name.text()),
        _ => None,
    };
    values.into_iter().enumerate().filter_map(integer).collect()
}
