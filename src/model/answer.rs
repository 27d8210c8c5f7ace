//! What a solver returns, and how a printed answer is read.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::kind::Kind;

/// The kind of answer that an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Returns {
    Number,
    List,
    Text,
    /// Numbers, strings, booleans and lists of these, or none.
    Value,
}

impl Returns {
    pub fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::List => "list",
            Self::Text => "text",
            Self::Value => "value",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Answer {
    /// No solution.
    #[default]
    None,
    Number(i64),
    List(Vec<i64>),
    /// The output of a text exercise, or anything that is not of the kind asked for.
    Text(String),
    /// A value that is none of the above: a float, a boolean, a string, or another list.
    Value(Value),
}

impl Answer {
    /// A list of columns. The empty list means that there is no solution.
    pub fn list(items: Vec<i64>) -> Self {
        if items.is_empty() { Self::None } else { Self::List(items) }
    }

    /// Whether it is of the kind asked for. No answer at all is of every kind.
    pub fn is_of(&self, returns: Returns) -> bool {
        matches!(
            (self, returns),
            (Self::None, _)
                | (Self::Number(_), Returns::Number)
                | (Self::List(_), Returns::List)
                | (Self::Text(_), Returns::Text)
                | (Self::Number(_) | Self::List(_) | Self::Value(_), Returns::Value)
        )
    }

    /// What a function gave back. An empty list says that there is no solution, but only where a
    /// list is asked for.
    pub fn from_value(value: Value, returns: Returns) -> Self {
        let is_asked = returns == Returns::Value && Kind::of(&value).is_some();
        match serde_json::from_value(value.clone()) {
            Ok(Self::List(items)) if returns == Returns::List => Self::list(items),
            Ok(Self::List(items)) if is_asked || !items.is_empty() => Self::List(items),
            Ok(answer @ (Self::None | Self::Number(_))) => answer,
            _ if is_asked => Self::Value(value),
            _ => whole_number(&value).map_or_else(|| Self::Text(spelled(&value)), Self::Number),
        }
    }

    pub fn to_value(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    /// Reads the answer from a program's output: all of it for text, else the last line.
    pub fn from_output(output: &str, returns: Returns) -> Self {
        let last = output.lines().map(str::trim).rfind(|line| !line.is_empty()).unwrap_or("");
        let parsed = match returns {
            Returns::Text => {
                let mut lines = String::with_capacity(output.len());
                output.trim_end().lines().for_each(|line| lines.extend([line.trim_end(), "\n"]));
                lines.pop();
                return Self::Text(lines);
            }
            Returns::Number => last.parse().ok().map(Self::Number),
            Returns::List => parse_list(last),
            Returns::Value if last.eq_ignore_ascii_case("none") => Some(Self::None),
            Returns::Value => {
                serde_json::from_str(last).ok().map(|value| Self::from_value(value, returns))
            }
        };
        parsed.unwrap_or_else(|| Self::Text(last.to_owned()))
    }
}

/// A float such as 92.0, as the integer that it is.
fn whole_number(value: &Value) -> Option<i64> {
    let float = value.as_f64()?;
    (float as i64 as f64 == float).then_some(float as i64)
}

fn parse_list(line: &str) -> Option<Answer> {
    if line.eq_ignore_ascii_case("none") {
        return Some(Answer::None);
    }
    let inner = line.strip_prefix("Some").unwrap_or(line).trim_matches(['[', ']', '(', ')']);
    let items = inner.split([' ', '\t', ',']).filter(|item| !item.is_empty());
    items.map(|item| item.parse().ok()).collect::<Option<_>>().map(Answer::list)
}

impl std::fmt::Display for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Number(number) => write!(f, "{number}"),
            Self::List(items) => write!(f, "{items:?}"),
            Self::Text(text) => f.write_str(text),
            Self::Value(value) => f.write_str(&spelled(value)),
        }
    }
}

/// A value as people write one, with a space after each comma.
pub fn spelled(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(spelled).join(", ")),
        _ => value.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printed_lists_are_read_in_every_form() {
        for line in ["1 3 0 2", "1,3,0,2", "[1, 3, 0, 2]", "(1, 3, 0, 2) ", "Some([1, 3, 0, 2])"] {
            let read = Answer::from_output(&format!("debug\r\n{line}\r\n\n"), Returns::List);
            assert_eq!(read, Answer::List(vec![1, 3, 0, 2]), "{line}");
        }
        for line in ["none", "None", "[]", "\n"] {
            assert_eq!(Answer::from_output(line, Returns::List), Answer::None);
        }
    }

    #[test]
    fn anything_else_is_kept_as_text() {
        let read = Answer::from_output("answer: 92\n", Returns::Number);
        assert_eq!(read, Answer::Text("answer: 92".into()));
    }
}
