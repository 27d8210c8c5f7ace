//! A board as people print it: as a grid of two signs, or as pairs of a row and a column.

use super::Output;
use super::numbers::integers;
use crate::course::Exercise;
use crate::model::answer::Answer;

/// Where a grid has one of these, that is the queen, whatever the other squares hold.
const QUEENS: [&str; 6] = ["q", "♛", "♕", "👑", "true", "퀸"];
/// A grid of one square has a queen, unless it holds one of these.
const BLANKS: [&str; 6] = ["0", ".", "-", "_", "*", "false"];
const FRAME: [char; 9] = [' ', '\t', '|', ',', '[', ']', '\'', '"', '│'];

/// Each that the output has, as its column for each row.
pub fn all(exercise: &Exercise, output: &Output) -> Vec<Answer> {
    let size = output.case.size.unsigned_abs() as usize;
    if size == 0 || !exercise.is_board(output.case) {
        return Vec::new();
    }
    // On 2×2, pairs would pass for a grid.
    let pairs = pairs(&output.lines, size);
    if pairs.is_empty() { grids(&output.lines, size) } else { pairs }
}

/// Whether the last line that has a number is a row of a grid, so that the number is only the row's.
pub fn ends_in_row(output: &Output) -> bool {
    let size = output.case.size.unsigned_abs() as usize;
    let last = output.lines.iter().rfind(|line| !integers(line).is_empty());
    size > 2 && last.is_some_and(|line| row(line, size).is_some())
}

fn grids(lines: &[&str], size: usize) -> Vec<Answer> {
    let (mut found, mut squares) = (Vec::new(), Vec::new());
    for line in lines {
        // A prompt runs into the first row, since nobody presses Enter.
        let line = line.rsplit([':', '?', '=', '>']).next().unwrap_or_default();
        match row(line, size) {
            // On 2×2, the numbers of the columns pass for a row.
            Some(row) if squares.len() == size && are_digits(&squares) && !are_digits(&row) => {
                squares = row
            }
            Some(row) => squares.extend(row),
            None if line.contains(char::is_alphanumeric) => squares.clear(),
            None => {}
        }
        if squares.len() >= size * size {
            found.push(columns(&squares[..size * size], size));
            squares.clear();
        }
    }
    found
}

fn are_digits(squares: &[String]) -> bool {
    squares.iter().all(|sign| sign.parse::<u8>().is_ok())
}

/// The squares of a line that is one row of a grid, or all its rows.
fn row(line: &str, size: usize) -> Option<Vec<String>> {
    let line = line.trim().replace("[ ]", "[.]");
    let between_bars = Vec::from_iter(line.trim_matches('|').split('|').map(str::trim));
    let mut words = match line.starts_with('|') && between_bars.len() == size {
        true => between_bars,
        false => line.split(FRAME).filter(|word| !word.is_empty()).collect(),
    };
    // What else stands before the squares is a row's number, or a prompt.
    if words.len() > size && words.len() != size * size {
        let extra = words.len() - size;
        let is_number = extra == 1 && words[0].parse::<usize>().is_ok();
        let is_prompt = size > 1 && words[..extra].iter().any(|word| !is_sign(word));
        if is_number || is_prompt {
            words.drain(..extra);
        }
    }
    let is_unspaced =
        words.iter().all(|word| word.chars().count() == size && !word.eq_ignore_ascii_case("true"));
    let squares: Vec<String> = match is_unspaced {
        true => words.iter().flat_map(|word| word.chars()).map(String::from).collect(),
        false => words.into_iter().map(String::from).collect(),
    };
    let is_rule = squares.iter().all(|sign| "-=+".contains(sign.as_str())) && is_unspaced;
    let is_whole = squares.len() == size || squares.len() == size * size;
    (is_whole && !is_rule && squares.chunks(size).all(is_row)).then_some(squares)
}

fn is_sign(word: &str) -> bool {
    word.chars().count() <= 2 || is_queen(word) || word.eq_ignore_ascii_case("false")
}

/// A queen may carry its number, as `Q3` does.
fn is_queen(sign: &str) -> bool {
    let sign = sign.trim_end_matches(|c: char| c.is_ascii_digit());
    QUEENS.iter().any(|queen| queen.eq_ignore_ascii_case(sign))
}

/// A list of columns has more different signs than a row.
fn is_row(squares: &[String]) -> bool {
    let mut others = Vec::from_iter(squares.iter().filter(|sign| !is_queen(sign)));
    others.sort();
    others.dedup();
    others.len() <= 2 && squares.iter().all(|sign| is_sign(sign))
}

/// A grid with no queen is no solution. One that lacks a queen in some row, or has two, stays text.
fn columns(squares: &[String], size: usize) -> Answer {
    let has_queens = squares.iter().any(|sign| is_queen(sign));
    let count = |sign: &&String| squares.iter().filter(|other| other == sign).count();
    let as_printed = |blank| squares.iter().find(|sign| sign.eq_ignore_ascii_case(blank));
    let known = BLANKS.into_iter().find_map(as_printed);
    let commonest = squares[..size].iter().max_by_key(count);
    let blank = if size > 2 { commonest } else { known };
    let is_taken = |sign: &String| if has_queens { is_queen(sign) } else { Some(sign) != blank };

    let taken = |row: &[String]| Vec::from_iter((0..size).filter(|col| is_taken(&row[*col])));
    let rows: Vec<Vec<usize>> = squares.chunks(size).map(taken).collect();
    if rows.iter().all(Vec::is_empty) {
        Answer::None
    } else if rows.iter().all(|row| row.len() == 1) {
        Answer::List(rows.iter().map(|row| row[0] as i64).collect())
    } else {
        Answer::Text(Vec::from_iter(squares.chunks(size).map(|row| row.join(" "))).join(" / "))
    }
}

/// The pairs may be on one line, or on a line each.
fn pairs(lines: &[&str], size: usize) -> Vec<Answer> {
    let (mut found, mut pending) = (Vec::new(), Vec::new());
    for line in lines {
        let numbers = integers(line);
        let coordinates = match numbers.len() {
            // One more is the number of the queen, or of the solution.
            2 | 3 => &numbers[numbers.len() - 2..],
            count if count / 2 == size => &numbers[count % 2..],
            _ => &[],
        };
        if coordinates.len() != 2 {
            pending.clear();
        }
        pending.extend_from_slice(coordinates);
        let latest = pending.len().checked_sub(2 * size).map(|start| &pending[start..]);
        if let Some(columns) = latest.and_then(paired) {
            found.push(columns);
            pending.clear();
        }
    }
    found
}

/// The rows come in their order, and so show whether the counting starts from 0 or from 1.
fn paired(numbers: &[i64]) -> Option<Answer> {
    let first = numbers[0];
    let is_in_order =
        numbers.iter().step_by(2).zip(0..).all(|(row, at)| row.checked_sub(at) == Some(first));
    let columns = Vec::from_iter(numbers.iter().skip(1).step_by(2).copied());
    let base = if columns.contains(&0) { 0 } else { first };
    let from_zero = || Answer::List(columns.iter().map(|col| col.saturating_sub(base)).collect());
    (is_in_order && (first == 0 || first == 1)).then(from_zero)
}
