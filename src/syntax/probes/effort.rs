//! Probes that count how much a file does, to tell a search from a table of answers.

use super::{Depth, Probes, Record};
use crate::syntax::functions::Functions;
use crate::syntax::{Construct, Edits, Syntax};

/// A probe on each turn of a loop, each run of a closure, and each call of the file's functions
/// that recurses. With none of these there are no variants.
pub fn effort(syntax: &Syntax) -> Probes {
    let writer = syntax.dialect;
    let probe = writer.probe(&Record { site: 0, group: 0, depth: Depth::Zero, values: &[] });
    let (mut edits, mut repeats) = (Edits::default(), false);
    for node in syntax.root().descendants() {
        match node.construct() {
            Construct::Loop(_) => writer.each_turn(node, &probe, &mut edits),
            Construct::Closure { body, .. } => writer.before(body, &probe, &mut edits),
            _ => continue,
        }
        repeats = true;
    }
    let functions = Functions::of(syntax);
    for call in functions.cycles().iter().flat_map(|cycle| &cycle.inner) {
        writer.before(call.node, &probe, &mut edits);
        repeats = true;
    }
    Probes { sites: Vec::new(), variants: repeats.then_some(edits).into_iter().collect() }
}
