//! Blackboard Learn's Original view, whose download has the time of each attempt in its names.

use super::{Clues, Item, Lms};
use crate::class::model::{Claim, Identity, Moment};

pub struct Blackboard;

impl Lms for Blackboard {
    fn name(&self) -> &'static str {
        "blackboard"
    }

    fn claims(&self, items: &[Item], _: &Clues) -> Vec<Option<Claim>> {
        items.iter().map(|item| if item.is_folder { None } else { claim(item.name) }).collect()
    }

    fn certainty(&self) -> u8 {
        1
    }
}

/// `TITLE_USERNAME_attempt_TIME_ORIGINAL`, or the receipt `TITLE_USERNAME_attempt_TIME.txt`. The
/// word `attempt` may be translated. Any `_` after the first is left to the name, which may then
/// start with part of the title, but is never cut down to another student's.
fn claim(name: &str) -> Option<Claim> {
    let words: Vec<&str> = name.split('_').collect();
    let time = |word: &str| {
        let parts: Vec<&str> = word.strip_suffix(".txt").unwrap_or(word).split('-').collect();
        let shaped = parts.iter().map(|part| part.len()).eq([4, 2, 2, 2, 2, 2]);
        if shaped { parts.concat().parse::<u64>().ok() } else { None }
    };
    let (at, time) = words.iter().enumerate().find_map(|(at, word)| Some((at, time(word)?)))?;
    let [title, user @ .., attempt] = &words[..at] else { return None };
    let own_path = format!("{title}/{}", words[at + 1..].join("_"));
    let claim = Claim::new(Identity::plain(&user.join("_")), own_path);
    let clock = jiff::civil::DateTime::strptime("%Y%m%d%H%M%S", time.to_string()).ok();
    let is_sound = !user.is_empty() && attempt.chars().all(char::is_alphabetic);
    is_sound.then(|| Claim { attempt: vec![time], time: clock.map(Moment::local), ..claim })
}
