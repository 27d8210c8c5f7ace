//! What a file's syntax says about it, once the tree itself is gone.

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// The functions that may be the exercise's, the likeliest first.
    pub entries: Vec<Entry>,
    /// Where there is none, the one function of another name that fits.
    pub guess: Option<Entry>,
    /// A function that has an entry's name and cannot be called as one.
    pub misfit: Option<Entry>,
    /// It has the lesson's own `place(row, n, cols, d1, d2)`, and no way of its own to give an answer.
    pub lessons_function: bool,
    /// It is still the exercise's starter.
    pub is_starter: bool,
    pub reads_input: bool,
    pub calls_grader: bool,
    pub calls_remove: bool,
    /// It puts some list into another order, so its indices need not be the input's.
    pub sorts: bool,
    /// It defines a `grader` of its own, which hides the real one.
    pub own_grader: bool,
    /// The line of the first call by which a function reaches itself.
    pub recursive_call: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    /// The class that it is a method of.
    pub owner: Option<String>,
    pub takes_self: bool,
    /// Only its name was found, in code that the parser does not see into.
    pub is_presumed: bool,
    /// The exercise does not list its name. It is the one function that fits.
    pub is_guessed: bool,
    /// Its first parameter is declared as a pointer, a list or the like.
    pub takes_no_number: bool,
    /// It looks like a part of a program, which calls it.
    pub is_helper: bool,
    pub line: u32,
}
