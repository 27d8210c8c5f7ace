//! `steps.txt`: the solution's steps on each case, as `grade verify --bless` records them.

use std::collections::BTreeMap;

use crate::model::steps::{Action, Move, Square};

pub const FILE: &str = "steps.txt";
const VERSION_LINE: &str = "format_version 1";

/// Steps by input.
pub type Recorded = BTreeMap<String, Vec<Move>>;

/// Reads the file. The error is the number of the first line that makes no sense.
pub fn parse(text: &str) -> Result<Recorded, usize> {
    let lines = text.lines().map(str::trim).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    match lines.next() {
        Some((VERSION_LINE, _)) => {}
        other => return Err(other.map_or(1, |(_, number)| number)),
    }
    let mut cases: Vec<(String, Vec<Move>)> = Vec::new();
    for (line, number) in lines {
        if let Some(input) = line.strip_prefix("input ") {
            cases.push((serde_json::from_str(input).map_err(|_| number)?, Vec::new()));
            continue;
        }
        let (_, moves) = cases.last_mut().ok_or(number)?;
        for word in line.split_whitespace() {
            moves.push(parse_move(word).ok_or(number)?);
        }
    }
    Ok(cases.into_iter().collect())
}

fn parse_move(word: &str) -> Option<Move> {
    let (sign, square) = word.split_at_checked(1)?;
    let (row, col) = square.split_once(',')?;
    let square = Square { row: row.parse().ok()?, col: col.parse().ok()? };
    match sign {
        "+" => Some(Move::place(square)),
        "-" => Some(Move::remove(square)),
        _ => None,
    }
}

pub fn format(recorded: &Recorded) -> String {
    let word = |what: &Move| {
        let sign = if what.action == Action::Place { '+' } else { '-' };
        format!("{sign}{},{}", what.square.row, what.square.col)
    };
    let mut out =
        format!("# Written by `grade verify --bless`. + places, - removes.\n{VERSION_LINE}\n");
    for (input, moves) in recorded {
        out += &format!("\ninput {}\n", serde_json::Value::from(input.as_str()));
        for chunk in moves.chunks(16) {
            out += &(chunk.iter().map(word).collect::<Vec<_>>().join(" ") + "\n");
        }
    }
    out
}
