//! What came of trying small edits of a file.

use super::quote::Quote;

#[derive(Clone, Debug)]
pub struct Mutant {
    /// Its place among all the mutants of the file, from 1. A run turns it on by this.
    pub number: usize,
    /// The code that it changes, or that what it adds belongs with.
    pub at: Quote,
    pub genre: Genre,
}

impl Mutant {
    /// A run is told of two mutants in one number, so no file has this many.
    pub const LIMIT: usize = 1 << 15;

    pub fn line(&self) -> u32 {
        self.at.place.line
    }
}

/// What an edit does. Of two that mend a file, a teacher would make the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Genre {
    /// Brackets round a part.
    Bracketed,
    /// A copy of a list, for the list itself.
    Copied,
    /// `+=` for `=`.
    Accumulated,
    /// The least or the greatest value is kept.
    Extreme,
    /// The last item is taken out, in place of another.
    Popped,
    /// A keyword for another, or a stray sign taken out.
    Respelt,
    /// `n` for `n - 1`.
    Shortened,
    /// A constant one higher or lower, or the other truth.
    Constant,
    Operator,
    /// A division that rounds up, or a remainder that is never negative.
    Rounded,
    /// A variable or a sum, one higher or lower.
    OffByOne,
    /// Two variables in each other's places.
    Exchanged,
    /// One variable for another.
    Renamed,
    /// A change is taken back after the recursive call.
    Undone,
    Moved,
    /// A `return` is added.
    Returned,
    BaseCase,
    /// A list is sorted before the search.
    Sorted,
    /// Any other statement is added.
    Added,
    LeftOut,
    /// A test of one diagonal looks along the other too.
    Diagonal,
    /// A test of the diagonals looks along the column too.
    Column,
    /// A condition is turned round, or rebuilt.
    Condition,
    /// A statement is rebuilt.
    Rebuilt,
    /// Other arithmetic, another letter, or another order of the input.
    Formula,
    /// A constant moves further, or changes places with a variable.
    Far,
    /// A result is made one higher or lower, which can also make up for a fault elsewhere.
    Offset,
}

impl Genre {
    pub fn is_of_condition(self) -> bool {
        matches!(self, Self::Diagonal | Self::Column | Self::Condition)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Repairs {
    /// The ways to make every visible case pass, the best first. Each is one edit, or two.
    pub found: Vec<Vec<Mutant>>,
    /// With no repair by one edit, the edits that brought the run closer to the right one.
    pub helped: Vec<Mutant>,
}

impl Repairs {
    pub fn best(&self) -> &[Mutant] {
        self.found.first().map_or(&[], Vec::as_slice)
    }
}
