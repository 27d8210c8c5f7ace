//! The places besides the usual one in which a program may have put its answer.

use std::collections::HashMap;

use itertools::Itertools;

use super::numbers::{integers, numbers};
use super::{Answers, Output, drawings};
use crate::course::Exercise;
use crate::model::answer::Answer;

/// So many of the first numbers of an output are places, and so many of the last.
const NEAR_AN_END: usize = 6;
/// No more places than this are tried, of those that hold the right number in one case.
const MOST_TRIED: usize = 16;

/// What a number is known by: the word before it in its line, and how many numbers lie between.
type Label<'a> = (&'a str, usize);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Position<'a> {
    /// The last number with this label.
    After(Label<'a>),
    FromEnd(usize),
    FromStart(usize),
}

#[derive(Clone, Copy)]
struct Held {
    value: i64,
    /// Its label came about as often as it says, as that of "Solution 92" does.
    is_running: bool,
}

/// `usual` is what the last lines hold. A count that runs along with the solutions does not
/// overrule a total that is stated there.
pub fn of_numbers(outputs: &[Output], usual: &Answers) -> Vec<Answers> {
    let held: Vec<HashMap<Position, Held>> = outputs.iter().map(places).collect();
    let expected = |output: &Output| output.case.answer.to_value().as_i64().unwrap_or_default();
    let Some(largest) = (0..outputs.len()).max_by_key(|at| expected(&outputs[*at])) else {
        return Vec::new();
    };
    let wanted = expected(&outputs[largest]);
    let states_another = matches!(usual[largest], Some(Answer::Number(total)) if total != wanted)
        && !drawings::ends_in_row(&outputs[largest]);
    let fits = |number: &Held| number.value == wanted && !(number.is_running && states_another);
    let fitting = held[largest].iter().filter(|(_, number)| fits(number)).map(|(place, _)| place);
    let column = |place| {
        held.iter()
            .map(|by_place| by_place.get(place).map(|number| Answer::Number(number.value)))
            .collect()
    };
    fitting.sorted().take(MOST_TRIED).map(column).collect()
}

fn places<'a>(output: &Output<'a>) -> HashMap<Position<'a>, Held> {
    let all = Vec::from_iter(output.lines.iter().flat_map(|line| labelled(line)));
    let counts = all.iter().counts_by(|(label, _)| *label);
    let held =
        |&(label, value): &(Label, i64)| Held { value, is_running: counts[&label] as i64 >= value };

    let mut places =
        HashMap::from_iter(all.iter().map(|number| (Position::After(number.0), held(number))));
    let (first, last) = (all.iter().take(NEAR_AN_END), all.iter().rev().take(NEAR_AN_END));
    places.extend(first.enumerate().map(|(at, number)| (Position::FromStart(at), held(number))));
    places.extend(last.enumerate().map(|(at, number)| (Position::FromEnd(at), held(number))));
    places
}

fn labelled(line: &str) -> Vec<(Label<'_>, i64)> {
    let (mut found, mut label, mut read) = (Vec::new(), ("", 0), 0);
    for number in numbers(line) {
        let mut words = line[read..number.start].rsplit(|c: char| !c.is_alphabetic());
        if let Some(word) = words.find(|word| !word.is_empty()) {
            label = (word, 0);
        }
        found.extend(number.integer().map(|value| (label, value)));
        label.1 += 1;
        read = number.start + number.text.len();
    }
    found
}

/// The first and the last list, and the last drawing.
pub fn of_lists(exercise: &Exercise, outputs: &[Output]) -> Vec<Answers> {
    let lists = Vec::from_iter(outputs.iter().map(lists));
    vec![
        lists.iter().map(|printed| printed.first().cloned()).collect(),
        lists.iter().map(|printed| printed.last().cloned()).collect(),
        outputs.iter().map(|output| drawings::all(exercise, output).pop()).collect(),
    ]
}

/// The lines that have as many numbers as the case's size, after any heading of theirs.
pub fn lists(output: &Output) -> Vec<Answer> {
    let all = output.lines.iter().map(|line| integers(line.rsplit(':').next().unwrap_or_default()));
    let could_be_columns = |items: &Vec<i64>| {
        let size = i64::from(output.case.size);
        items.len() as i64 == size && (size > 1 || items[..] == [0])
    };
    all.filter(could_be_columns).map(Answer::List).collect()
}
