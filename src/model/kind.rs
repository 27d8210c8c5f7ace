//! The kinds of value that a learner's function takes and gives.

use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing is known of it, as of an empty list's items.
    Unknown,
    Integer,
    Float,
    Truth,
    Text,
    List(Box<Kind>),
    /// Its values are of several kinds.
    Mixed,
}

impl Kind {
    /// `None` for anything but numbers, booleans, strings and lists of these.
    pub fn of(value: &Value) -> Option<Self> {
        Some(match value {
            Value::Number(number) if number.is_f64() => Self::Float,
            Value::Number(number) => number.as_i64().map(|_| Self::Integer)?,
            Value::Bool(_) => Self::Truth,
            Value::String(_) => Self::Text,
            Value::Array(items) => {
                let kinds: Vec<Self> = items.iter().map(Self::of).collect::<Option<_>>()?;
                Self::List(Box::new(kinds.into_iter().fold(Self::Unknown, Self::or)))
            }
            Value::Null | Value::Object(_) => return None,
        })
    }

    /// The kind that covers all these values.
    pub fn covering<'a>(values: impl IntoIterator<Item = &'a Value>) -> Self {
        values.into_iter().filter_map(Self::of).fold(Self::Unknown, Self::or)
    }

    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unknown, kind) | (kind, Self::Unknown) => kind,
            (Self::List(one), Self::List(other)) => Self::List(Box::new(one.or(*other))),
            (Self::Integer, Self::Float) | (Self::Float, Self::Integer) => Self::Float,
            (one, other) if one == other => one,
            _ => Self::Mixed,
        }
    }

    /// A language's type for it: from those for an integer, a float, a boolean and a string, and
    /// from its type for a list, in which `T` stands for the item's.
    pub fn spelled(&self, names @ [integer, float, truth, text, list]: [&str; 5]) -> String {
        match self {
            Self::Unknown | Self::Integer | Self::Mixed => integer.to_owned(),
            Self::Float => float.to_owned(),
            Self::Truth => truth.to_owned(),
            Self::Text => text.to_owned(),
            Self::List(item) => list.replace('T', &item.spelled(names)),
        }
    }
}

/// The function of an exercise whose cases give `args`, or whose answer is a value.
#[derive(Clone, Debug)]
pub struct Interface {
    pub parameters: Vec<(String, Kind)>,
    pub answer: Kind,
    /// Some case has no solution.
    pub may_be_none: bool,
}

impl Interface {
    /// The parameters, each as `spell` writes it.
    pub fn list(&self, spell: impl Fn(&str, &Kind) -> String) -> String {
        let spelled = self.parameters.iter().map(|(name, kind)| spell(name, kind));
        spelled.collect::<Vec<_>>().join(", ")
    }
}
