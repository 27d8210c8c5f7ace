//! A piece of the learner's code, and where it stands.

use super::failure::Place;

/// Code to underline.
#[derive(Clone, Debug)]
pub struct Quote {
    pub place: Place,
    pub code: String,
}

impl Quote {
    /// A line that has no trace point of its own.
    pub fn line(line: u32) -> Self {
        Self { place: Place { line, columns: 0..usize::MAX, label: None }, code: String::new() }
    }

    pub fn covers(&self, inner: &Self) -> bool {
        let (outer, inner) = (&self.place, &inner.place);
        outer.line == inner.line
            && outer.columns.start <= inner.columns.start
            && inner.columns.end <= outer.columns.end
    }
}
