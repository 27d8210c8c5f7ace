//! What was allowed for in a submission, and is worth telling its author.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Spellings that only some compilers take.
    NotStandard(Vec<String>),
    /// It builds only with a header that it does not include.
    MissingHeader,
    /// It builds only under the standard of this name.
    OlderStandard(String),
    /// On the case at this index, the program gives its answer and then ends with this status.
    ExitStatus { case: usize, status: i32 },
    /// A notebook's code failed at this line, and the solver did without it.
    PassedOver { line: u32, error: String },
    /// The function that was graded has this name, which the exercise does not list.
    OtherName(String),
}
