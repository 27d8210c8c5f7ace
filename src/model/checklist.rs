//! Which parts of a backtracking search a file has, and which it still lacks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchPart {
    Stop,
    Try,
    Check,
    GoDeeper,
    GoBack,
}

impl SearchPart {
    /// In the order in which a search comes to them.
    pub const ALL: [Self; 5] = [Self::Stop, Self::Try, Self::Check, Self::GoDeeper, Self::GoBack];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checklist {
    /// Each part, and whether the file has it. One of which that cannot be told is left out.
    pub parts: Vec<(SearchPart, bool)>,
    /// The pieces are queens on a board.
    pub is_board: bool,
}

impl Checklist {
    pub fn lacking(&self) -> impl Iterator<Item = SearchPart> {
        self.parts.iter().filter(|(_, is_there)| !is_there).map(|(part, _)| *part)
    }
}
