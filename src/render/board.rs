//! The wrong step, drawn on a board.

use super::style::{BAD, BOLD, DIM, NOTICE, paint};
use crate::model::report::{SquareMark, WrongStep};
use crate::model::ruling::Drawing;
use crate::model::steps::Square;
use crate::support::catalogue::{Locale, say};
use crate::support::text;

pub const LARGEST: i32 = 14;

/// The picture's lines and a legend. Nothing, for a puzzle that has neither a drawing nor a board.
pub fn draw(step: &WrongStep, locale: Locale) -> Option<(Vec<String>, String)> {
    match &step.drawing {
        Some(drawing) => authors(drawing, step.mark, locale),
        None => queens(step, locale),
    }
}

fn authors(
    Drawing { rows, marked, clashing }: &Drawing,
    mark: SquareMark,
    locale: Locale,
) -> Option<(Vec<String>, String)> {
    let (style, meaning) = match mark {
        SquareMark::Wrong => (BAD, "board.marked"),
        SquareMark::Missed => (NOTICE, "board.untried"),
    };
    let width = rows.iter().flatten().map(|cell| text::width(cell)).max()?;
    let longest = rows.iter().map(Vec::len).max()?;
    let line = |(row, cells): (usize, &Vec<String>)| {
        let cell = |col: usize| {
            let text = text::pad(cells.get(col).map_or("", String::as_str), width);
            if marked.contains(&(row, col)) {
                paint(style.bold(), &format!("[{text}]"))
            } else if clashing.contains(&(row, col)) {
                paint(BAD, &format!("({text})"))
            } else {
                format!(" {text} ")
            }
        };
        format!("  {}", (0..longest).map(cell).collect::<String>())
    };
    let legend =
        legend(&[(!marked.is_empty(), meaning), (!clashing.is_empty(), "board.clashing")], locale);
    Some((rows.iter().enumerate().map(line).collect(), legend))
}

fn queens(step: &WrongStep, locale: Locale) -> Option<(Vec<String>, String)> {
    let size = step.board_size.filter(|size| *size <= LARGEST)?;
    let cell = if size > 10 { 3 } else { 2 };
    let (sign, meaning) = match step.mark {
        SquareMark::Wrong => (paint(BAD.bold(), "X"), "board.wrong"),
        SquareMark::Missed => (paint(NOTICE.bold(), "O"), "board.missed"),
    };
    let departed = step.culprit.filter(|culprit| !step.board.contains(culprit));
    let glyph = |square: Square| match square {
        _ if square == step.square => sign.clone(),
        _ if Some(square) == departed => paint(BAD, "q"),
        _ if Some(square) == step.culprit => paint(BAD.bold(), "Q"),
        _ if step.board.contains(&square) => paint(BOLD, "Q"),
        _ => paint(DIM, "."),
    };
    let heading: String = (0..size).map(|col| format!("{col:>cell$}")).collect();
    let mut lines = vec![paint(DIM, &format!("     {heading}"))];
    for row in 0..size {
        let cells: String =
            (0..size).map(|col| " ".repeat(cell - 1) + &glyph(Square { row, col })).collect();
        lines.push(format!("  {} {cells}", paint(DIM, &format!("{row:>2}"))));
    }

    let signs = [
        (step.board.iter().any(|piece| *piece != step.square), "board.piece"),
        (departed.is_some(), "board.departed"),
        (step.square.is_within(size), meaning),
    ];
    Some((lines, legend(&signs, locale)))
}

/// Takes whether each sign is drawn, and its message.
fn legend(signs: &[(bool, &'static str)], locale: Locale) -> String {
    let drawn = signs.iter().filter(|(is_drawn, _)| *is_drawn);
    Vec::from_iter(drawn.map(|(_, key)| say!(locale, key))).join("   ")
}
