//! Values as they pass between the grader and a harness: words that any language can read at a glance.
//!
//! A word is a number, `T`, `F`, `N` for nothing, `[`, `]`, or `s` and a string's bytes in hex.

use serde_json::Value;

/// Lists nest no deeper than this.
const DEEPEST: usize = 32;

pub fn write(values: &[Value]) -> String {
    let word = |value: &Value| match value {
        Value::Array(items) if items.is_empty() => "[ ]".to_owned(),
        Value::Array(items) => format!("[ {} ]", write(items)),
        Value::String(text) => {
            text.bytes().fold("s".to_owned(), |word, byte| word + &format!("{byte:02x}"))
        }
        Value::Bool(truth) => if *truth { "T" } else { "F" }.to_owned(),
        number => number.to_string(),
    };
    values.iter().map(word).collect::<Vec<_>>().join(" ")
}

pub fn read(words: &str) -> Option<Value> {
    let mut open: Vec<Vec<Value>> = vec![Vec::new()];
    for word in words.split_whitespace() {
        let value = match word {
            "[" if open.len() <= DEEPEST => {
                open.push(Vec::new());
                continue;
            }
            "]" => Value::Array(open.pop()?),
            "T" | "F" => Value::Bool(word == "T"),
            "N" => Value::Null,
            _ => word.strip_prefix('s').map_or_else(|| number(word), from_hex)?,
        };
        open.last_mut()?.push(value);
    }
    if open.len() == 1 { open[0].pop() } else { None }
}

/// An integer that is too large is no float.
fn number(word: &str) -> Option<Value> {
    if word.contains(['.', 'e', 'E']) {
        serde_json::Number::from_f64(word.parse().ok()?).map(Value::Number)
    } else {
        word.parse::<i64>().ok().map(Value::from)
    }
}

fn from_hex(digits: &str) -> Option<Value> {
    let byte = |at: usize| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
    let bytes: Vec<u8> = (0..digits.len()).step_by(2).map(byte).collect::<Option<_>>()?;
    Some(String::from_utf8_lossy(&bytes).into())
}
