//! An exercise's function in C, where a list is a pointer and a length.

use crate::course::{Case, Exercise};
use crate::model::answer::{Answer, Returns};
use crate::model::kind::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Integer,
    Float,
    Truth,
    Text,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Single(Item),
    /// Its length follows it.
    List(Item),
    /// Its length follows it, and then a list of its rows' lengths.
    Grid(Item),
}

/// A list that is given back has its lengths written through the last parameters.
pub struct Function {
    pub parameters: Vec<(String, Shape)>,
    pub answer: Shape,
    /// `NULL` says that there is no solution. Otherwise it is an empty list.
    pub may_be_none: bool,
}

/// Whether the function takes n, and gives a number or a list of n numbers, which needs no length.
pub fn has_lessons_form(exercise: &Exercise) -> bool {
    let has_n_items = |case: &Case| match &case.answer {
        Answer::List(items) => case.input == items.len().to_string(),
        _ => true,
    };
    !exercise.has_args
        && matches!(exercise.returns, Returns::Number | Returns::List)
        && exercise.cases.iter().all(has_n_items)
}

impl Function {
    /// `None` for the lesson's form, and where C has no plain way to write it.
    pub fn of(exercise: &Exercise) -> Option<Self> {
        let interface = exercise.interface.as_ref();
        let (answer, may_be_none) = match exercise.returns {
            Returns::Text => return None,
            _ if has_lessons_form(exercise) => return None,
            Returns::Number => (Shape::Single(Item::Integer), false),
            Returns::List => (Shape::List(Item::Integer), true),
            Returns::Value => (Shape::of(&interface?.answer)?, interface?.may_be_none),
        };
        if may_be_none && matches!(answer, Shape::Single(item) if item != Item::Text) {
            return None;
        }
        let n = [("n".to_owned(), Kind::Integer)];
        let parameters = interface.map_or(&n[..], |interface| &interface.parameters);
        let parameters =
            parameters.iter().map(|(name, kind)| Some((name.clone(), Shape::of(kind)?)));
        Some(Self { parameters: parameters.collect::<Option<_>>()?, answer, may_be_none })
    }

    /// Its parameters, as a learner declares them.
    pub fn declarations(&self) -> Vec<String> {
        let mut all = Vec::new();
        for (name, shape) in &self.parameters {
            all.push(shape.declared(name));
            let lengths = [format!("int {name}_length"), format!("int *{name}_lengths")];
            all.extend(lengths.into_iter().take(shape.depth()));
        }
        let of_answer = ["int *answer_length", "int **answer_lengths"].map(str::to_owned);
        all.extend(of_answer.into_iter().take(self.answer.depth()));
        all
    }

    pub fn head(&self, name: &str) -> String {
        format!("{}({})", self.answer.declared(name), self.declarations().join(", "))
    }
}

impl Shape {
    fn of(kind: &Kind) -> Option<Self> {
        Some(match kind {
            Kind::Integer => Self::Single(Item::Integer),
            Kind::Float => Self::Single(Item::Float),
            Kind::Truth => Self::Single(Item::Truth),
            Kind::Text => Self::Single(Item::Text),
            Kind::List(item) if **item == Kind::Unknown => Self::List(Item::Integer),
            Kind::List(item) => match Self::of(item)? {
                Self::Single(item) => Self::List(item),
                Self::List(item) if item != Item::Text => Self::Grid(item),
                Self::List(_) | Self::Grid(_) => return None,
            },
            Kind::Unknown | Kind::Mixed => return None,
        })
    }

    /// How many lengths go with it.
    pub fn depth(self) -> usize {
        match self {
            Self::Single(_) => 0,
            Self::List(_) => 1,
            Self::Grid(_) => 2,
        }
    }

    fn declared(self, name: &str) -> String {
        let (Self::Single(item) | Self::List(item) | Self::Grid(item)) = self;
        let start = match item {
            Item::Integer => "int ",
            Item::Float => "double ",
            Item::Truth => "bool ",
            Item::Text => "char *",
        };
        format!("{start}{}{name}", "*".repeat(self.depth()))
    }
}
