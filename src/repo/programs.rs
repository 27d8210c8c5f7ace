//! Tells which of several files are programs of their own, and which are only parts of one.

use std::collections::HashMap;

use crate::course::Exercise;
use crate::language;
use crate::language::source::Source;
use crate::syntax::outline::outline;

/// What a file's syntax says that it is, to an exercise. A program is the greatest of its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nature {
    /// It has no entry, reads no input, and has no recursion.
    Helper,
    Starter,
    /// It has nothing to call, but it may be a search.
    Search,
    /// It has a way in, or cannot be told to have none.
    Runs,
}

/// Tells the natures of programs. A file that many of them share is parsed once.
pub struct Natures<'a> {
    exercise: &'a Exercise,
    known: HashMap<blake3::Hash, Nature>,
}

impl<'a> Natures<'a> {
    pub fn new(exercise: &'a Exercise) -> Self {
        Self { exercise, known: HashMap::new() }
    }

    fn of(&mut self, program: &Source) -> Nature {
        if program.files().next().is_none() {
            return nature(program, self.exercise);
        }
        let of_part = |code: &str| {
            *self.known.entry(blake3::hash(code.as_bytes())).or_insert_with(|| {
                nature(&Source::new("", program.language, code.to_owned()), self.exercise)
            })
        };
        // A starter has the entry, and whoever has added a file to it has begun.
        let begun = |nature| if nature == Nature::Starter { Nature::Runs } else { nature };
        program.code_of_parts().map(of_part).map(begun).max().unwrap_or(Nature::Helper)
    }
}

fn nature(source: &Source, exercise: &Exercise) -> Nature {
    let Ok(syntax) = source.parse() else { return Nature::Search };
    if language::is_starter(exercise, source.language, &syntax) {
        return Nature::Starter;
    }
    let arity = (source.language.arity)(exercise).unwrap_or(1);
    let outline = outline(&syntax, &exercise.entries, arity);
    let has_way_in = !outline.entries.is_empty() || outline.reads_input || outline.lessons_function;
    if has_way_in || syntax.has_error() || syntax.was_read_whole().is_err() {
        Nature::Runs
    } else if outline.recursive_call.is_some() || outline.guess.is_some() {
        Nature::Search
    } else {
        Nature::Helper
    }
}

/// A file that may be the one to grade.
pub struct Rival<T, Fit> {
    pub file: T,
    /// How well its name stands for the exercise.
    pub fit: Fit,
    /// What feedback calls it, and each file of the program that starts from it.
    pub shown: String,
    pub parts: Vec<String>,
    /// `None` if it cannot be read.
    pub nature: Option<Nature>,
}

impl<T, Fit: Copy + Ord> Rival<T, Fit> {
    pub fn new(file: T, fit: Fit, source: Option<&Source>, natures: &mut Natures) -> Self {
        let shown = source.map(|source| source.name.clone()).unwrap_or_default();
        let parts = source.into_iter().flat_map(Source::files).map(|part| part.shown.clone());
        let nature = source.map(|program| natures.of(program));
        Self { file, fit, shown, parts: parts.collect(), nature }
    }

    /// A file that runs by itself, and is better named, stays a program though another uses it.
    fn takes_in(&self, other: &Self) -> bool {
        let stands_alone = other.nature == Some(Nature::Runs) && other.fit > self.fit;
        self.shown != other.shown && self.parts.contains(&other.shown) && !stands_alone
    }
}

/// Leaves out each file that is a part of another's program. Of files that use one another, one is
/// kept, and it is `main` if there is one.
pub fn outermost<T, Fit: Copy + Ord>(mut rivals: Vec<Rival<T, Fit>>) -> Vec<Rival<T, Fit>> {
    let is_main = |rival: &Rival<T, Fit>| {
        language::links::name_of(&rival.shown).to_lowercase().starts_with("main.")
    };
    rivals.sort_by_key(|rival| (std::cmp::Reverse(rival.parts.len()), !is_main(rival)));
    let mut kept: Vec<Rival<T, Fit>> = Vec::new();
    for rival in rivals {
        let mut with_parts = kept.iter_mut().take_while(|outer| !outer.parts.is_empty());
        match with_parts.find(|outer| outer.takes_in(&rival)) {
            Some(outer) => outer.fit = outer.fit.max(rival.fit),
            None => kept.push(rival),
        }
    }
    kept
}
