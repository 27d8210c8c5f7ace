//! Lines of the learner's source, made safe to show.

use crate::language::source::Source;
use crate::model::failure::Place;
use crate::model::report::Excerpt;
use crate::support::text;

const COLUMNS: usize = 68;
const LABEL_COLUMNS: usize = 300;

/// Line `line` of the source, without its indentation.
pub fn whole(source: &Source, line: u32) -> Option<Excerpt> {
    let text = text::clip(&text::visible(source.line(line)?.trim()), COLUMNS);
    Some(Excerpt { line, text, underline: None, label: None })
}

/// The line of `place`, with its stretch underlined.
pub fn underlined(source: &Source, place: &Place) -> Option<Excerpt> {
    let chars: Vec<char> = source.line(place.line)?.chars().collect();
    let indent = chars.iter().take_while(|c| c.is_whitespace()).count();
    let column = |to: usize| {
        let before: String = chars.iter().take(to.saturating_sub(1)).skip(indent).collect();
        text::width(&text::visible(&before))
    };
    let (from, to) = (column(place.columns.start), column(place.columns.end).min(COLUMNS));
    Some(Excerpt {
        underline: (from < COLUMNS).then(|| (from, to.saturating_sub(from).max(1))),
        label: place
            .label
            .as_deref()
            .map(|label| text::clip(&text::one_line(label), LABEL_COLUMNS)),
        ..whole(source, place.line)?
    })
}
