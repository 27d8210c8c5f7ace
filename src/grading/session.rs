//! A file that has been parsed and built, with all that it takes to build it again another way.

use crate::course::{Exercise, StepMode};
use crate::exec::{Attempt, BuildRequest, Executor, Program, Purpose};
use crate::language;
use crate::language::source::Source;
use crate::model::failure::Failure;
use crate::model::outline::Outline;
use crate::model::probe::Site;
use crate::runner::{Runner, Start};
use crate::support::error::Result;
use crate::support::interrupt;
use crate::support::pasted::Pasted;
use crate::syntax::cut::Cut;
use crate::syntax::outline::outline;
use crate::syntax::probes::{self, Probes, Sought};
use crate::syntax::{Edits, Syntax};

pub struct Session<'a> {
    pub executor: &'a dyn Executor,
    pub parsed: Parsed<'a>,
    /// The build that is graded.
    pub program: Program,
}

pub struct Parsed<'a> {
    pub exercise: &'a Exercise,
    pub source: &'a Source,
    pub syntax: Syntax<'a>,
    pub outline: Outline,
    /// Those of the search.
    probes: Probes,
    /// The probes with the cut beside them, where every run will need that, and then their variants.
    first_edits: Vec<Edits>,
}

impl<'a> Parsed<'a> {
    #[tracing::instrument(level = "debug", name = "parse", skip_all)]
    fn of(exercise: &'a Exercise, source: &'a Source) -> std::result::Result<Self, Failure> {
        if source.text.trim().is_empty() {
            return Err(Failure::Empty);
        }
        let syntax = source.parse()?;
        if exercise.has_args && (source.language.arity)(exercise).is_none() {
            return Err(Failure::NotInLanguage);
        }
        let outline = ways_in(exercise, source, &syntax);
        let is_legal = exercise.mode == StepMode::Legal;
        // Any calls may be legal, so there they need not be the search's.
        let trusts_calls =
            outline.calls_grader && !outline.own_grader && !(is_legal && exercise.is_recorded);
        let is_probed = (exercise.observe || outline.lessons_function) && !trusts_calls;
        let sought = if is_legal { Sought::BothNumbers } else { Sought::Column };
        let probes = if is_probed { probes::search(&syntax, sought) } else { Probes::default() };
        let cut = if is_legal { Cut::of_searches(&syntax, true) } else { None };
        let with_cut =
            cut.map(|cut| probes.variants.first().cloned().unwrap_or_default().and(&cut.switch));
        let first_edits = with_cut.into_iter().chain(probes.variants.iter().cloned()).collect();
        syntax.was_read_whole().map_err(Failure::Refused)?;
        Ok(Self { exercise, source, syntax, outline, probes, first_edits })
    }

    /// That of the first build.
    pub fn request(&self) -> BuildRequest<'_> {
        BuildRequest {
            language: self.source.language,
            exercise: self.exercise,
            syntax: &self.syntax,
            outline: &self.outline,
            parts: &self.source.parts,
            probes: &self.first_edits,
            earlier: None,
            purpose: Purpose::Search,
        }
    }

    /// The cut of whatever may be its search. `None` if there is nothing to cut.
    pub fn cut(&self) -> Option<Cut> {
        Cut::of_searches(&self.syntax, self.exercise.mode == StepMode::Legal)
    }

    /// How many of the `first_edits` hold the cut.
    fn cuts(&self) -> usize {
        self.first_edits.len() - self.probes.variants.len()
    }

    /// One pasted character causes many errors, and they would only distract.
    pub fn plainest(&self, failure: Failure) -> Failure {
        let Failure::Rejected(complaints) = &failure else { return failure };
        let line = complaints.first().and_then(|first| Some(first.places.first()?.line));
        let is_quoted = |offset| self.syntax.is_quoted(offset);
        let pasted = line.and_then(|line| Pasted::find(self.syntax.text(), line, is_quoted));
        pasted.map_or(failure, Failure::Pasted)
    }
}

impl<'a> Session<'a> {
    /// Parses the file, and builds it with the probes of its search.
    pub fn open(
        executor: &'a dyn Executor,
        exercise: &'a Exercise,
        source: &'a Source,
    ) -> Attempt<Self> {
        let parsed = Parsed::of(exercise, source);
        // Ctrl-C ends the parser as a limit does, and is no failure of the file.
        interrupt::check()?;
        let parsed = match parsed {
            Ok(parsed) => parsed,
            Err(failure) => return Ok(Err(failure)),
        };
        Ok(match executor.build(&parsed.request())? {
            Ok(program) => Ok(Self { executor, parsed, program }),
            Err(failure) => Err(parsed.plainest(failure)),
        })
    }

    /// It runs the first build.
    pub fn runner<'b>(&'b self, exercise: &'b Exercise, start: Start) -> Runner<'b> {
        Runner::new((self.executor, self.parsed.source.language), &self.program, exercise, start)
    }

    /// Where the first build has probes.
    pub fn sites(&self) -> &[Site] {
        if self.program.build.probes.is_some() { &self.parsed.probes.sites } else { &[] }
    }

    /// The edits that put them in.
    pub fn search_probes(&self) -> Edits {
        let used = self.program.build.probes.map(|used| used.saturating_sub(self.parsed.cuts()));
        used.and_then(|used| self.parsed.probes.variants.get(used)).cloned().unwrap_or_default()
    }

    /// Whether the first build has the cut in it.
    pub fn has_cut(&self) -> bool {
        self.program.build.probes.is_some_and(|used| used < self.parsed.cuts())
    }

    /// The file with these edits in the place of its probes, if it builds so.
    pub fn edited(&self, edits: Edits) -> Result<Option<Program>> {
        Ok(self.rebuild(Purpose::Search, Some(edits))?.ok())
    }

    /// Builds the file as it was first built, with these edits in the place of its probes.
    pub fn rebuild(&self, purpose: Purpose, edits: Option<Edits>) -> Attempt<Program> {
        let (probes, earlier) = (edits.as_slice(), Some(&self.program.build));
        self.executor.build(&BuildRequest { probes, earlier, purpose, ..self.parsed.request() })
    }
}

/// The file's outline, with only the ways in that the exercise and the language have.
fn ways_in(exercise: &Exercise, source: &Source, syntax: &Syntax) -> Outline {
    let arity = (source.language.arity)(exercise);
    let mut outline = outline(syntax, &exercise.entries, arity.unwrap_or(1));
    outline.is_starter = language::is_starter(exercise, source.language, syntax);
    outline.lessons_function &= exercise.lesson_function;
    let is_program = outline.reads_input && !exercise.has_args;
    if !is_program && !outline.lessons_function {
        outline.entries.extend(outline.guess.take());
    }
    if arity.is_none() {
        (outline.entries, outline.misfit) = (Vec::new(), None);
    }
    outline
}
