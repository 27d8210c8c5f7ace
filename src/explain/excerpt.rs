//! Lines of the learner's source, made safe to show.

use crate::language::source::Source;
use crate::model::failure::Place;
use crate::model::report::Excerpt;
use crate::support::text;

const COLUMNS: usize = 68;
/// How many characters stand before an underline, in a line whose start is cut off.
const LEAD: usize = 12;
const LABEL_COLUMNS: usize = 300;

/// Line `line` of the source, without its indentation.
pub fn whole(source: &Source, line: u32) -> Option<Excerpt> {
    let text = text::clip(&text::visible(source.line(line)?.trim()), COLUMNS);
    Some(Excerpt { file: None, line, text, underline: None, label: None })
}

/// The line of `place`, with its stretch underlined. A long line is shown from near that stretch.
pub fn underlined(source: &Source, place: &Place) -> Option<Excerpt> {
    let chars: Vec<char> = source.line(place.line)?.trim_end().chars().collect();
    let shown = |from: usize, to: usize| {
        text::visible(&chars.iter().take(to).skip(from).collect::<String>())
    };
    let indent = chars.iter().take_while(|c| c.is_whitespace()).count();
    let [start, end] =
        [place.columns.start, place.columns.end].map(|column| column.saturating_sub(1).max(indent));
    let is_out_of_sight = text::width(&shown(indent, end)) > COLUMNS && start > indent + LEAD;
    let (first, cut) = if is_out_of_sight { (start - LEAD, "…") } else { (indent, "") };
    let [from, to] =
        [start, end].map(|to| (text::width(cut) + text::width(&shown(first, to))).min(COLUMNS));
    Some(Excerpt {
        file: None,
        line: place.line,
        text: text::clip(&format!("{cut}{}", shown(first, usize::MAX)), COLUMNS),
        underline: Some((from, to.saturating_sub(from).max(1))),
        label: place
            .label
            .as_deref()
            .map(|label| text::clip(&text::one_line(label), LABEL_COLUMNS)),
    })
}
