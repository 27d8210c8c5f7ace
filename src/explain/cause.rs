//! Words a cause: what a piece of the learner's code was seen to do.

use super::excerpt;
use crate::course::{Exercise, StepMode};
use crate::language::source::Source;
use crate::model::cause::{Cause, Finding, Proof};
use crate::model::failure::Place;
use crate::model::report::{CauseReport, Excerpt};
use crate::model::steps::Square;
use crate::support::catalogue::{Locale, Msg, msg, say};
use crate::support::text;

const CODE_COLUMNS: usize = 60;
/// Code that is quoted within a sentence.
const PHRASE_COLUMNS: usize = 36;
const MOST_TURNS: usize = 10;
const MOST_VALUES: usize = 6;

/// The cause as a sentence, and as a label under its code.
pub fn worded(
    exercise: &Exercise,
    cause: &Cause,
    source: &Source,
    locale: Locale,
) -> Option<(CauseReport, Excerpt)> {
    let label = Wording { exercise, locale }.label(cause);
    let place = Place { label: Some(label.clone()), ..cause.at.place.clone() };
    let excerpt = excerpt::underlined(source, &place)?;
    let code =
        if cause.at.code.is_empty() { source.line(place.line)?.trim() } else { &cause.at.code };
    let message = format!("`{}`: {label}", text::clip(&text::visible(code), CODE_COLUMNS));
    let checked = cause.proof.is_some_and(|proof| proof.passes);
    Some((CauseReport { file: None, line: place.line, columns: None, message, checked }, excerpt))
}

struct Wording<'a> {
    exercise: &'a Exercise,
    locale: Locale,
}

fn code(written: &str) -> String {
    text::clip(&text::visible(written), PHRASE_COLUMNS)
}

fn listed(values: &[i32]) -> String {
    let mut shown = Vec::from_iter(values.iter().take(MOST_TURNS).map(i32::to_string));
    shown.extend((values.len() > MOST_TURNS).then(|| "…".to_owned()));
    shown.join(", ")
}

fn proof(Proof { passes, adds }: Proof) -> Msg {
    match (passes, adds) {
        (true, false) => msg!("cause.change-passes"),
        (true, true) => msg!("cause.addition-passes"),
        (false, false) => msg!("cause.change-answers"),
        (false, true) => msg!("cause.addition-answers"),
    }
}

impl Wording<'_> {
    fn label(&self, cause: &Cause) -> String {
        let value = |(name, value): &(String, i32)| format!("{} = {value}", code(name));
        let values = Vec::from_iter(cause.values.iter().take(MOST_VALUES).map(value)).join(", ");
        let finding = self.finding(&cause.finding).map(|message| match self.locale.say(&message) {
            said if values.is_empty() => said,
            said => format!("{said} ({values})"),
        });
        let proof = cause.proof.map(|found| self.locale.say(&proof(found)));
        Vec::from_iter(finding.into_iter().chain(proof)).join(". ")
    }

    /// `key` words it on a board. A legal search's pieces, and those that the author has words for,
    /// are no squares of a board.
    fn named(&self, key: &'static str, piece: &Square) -> String {
        let Self { exercise, locale } = *self;
        let has_words = exercise.piece_words(locale).is_some();
        if has_words || (exercise.mode == StepMode::Legal && !exercise.puzzle.board) {
            return exercise.piece(*piece, locale);
        }
        exercise.say(locale, &msg!(key, row = piece.row, col = piece.col))
    }

    fn truth(&self, truth: &bool) -> String {
        say!(self.locale, if *truth { "cause.true" } else { "cause.false" })
    }

    /// One row for each message.
    #[rustfmt::skip]
    fn finding(&self, finding: &Finding) -> Option<Msg> {
        use Finding::*;
        let at = |square| self.named("step.square", square);
        let by = |piece| self.named("step.piece", piece);
        let is = |truth| self.truth(truth);
        Some(match finding {
            Mendable => return None,
            LetsThrough { square, attacker: None } => msg!("cause.lets-illegal", square = at(square)),
            LetsThrough { square, attacker: Some(attacker) } => msg!("cause.lets-through", square = at(square), piece = by(attacker)),
            CountsAttacked { square, attacker } => msg!("cause.counts-attacked", square = at(square), piece = by(attacker)),
            Overrules { square, test, truth } => msg!("cause.overrules", square = at(square), test = code(test), truth = is(truth)),
            Unheeded { square, truth } => msg!("cause.unheeded", square = at(square), truth = is(truth)),
            Unchecked { square } => msg!("cause.unchecked", square = at(square)),
            ChecksLate => msg!("cause.checks-late"),
            EmptyScan { square, attacker } => msg!("cause.empty-scan", square = at(square), piece = by(attacker)),
            ShortScan { square, attacker } => msg!("cause.short-scan", square = at(square), piece = by(attacker)),
            FewTurns { square, turns, standing } => msg!("cause.few-turns", square = at(square), turns = turns, standing = standing),
            LeftScan { square } => msg!("cause.left-scan", square = at(square)),
            OtherMark { square, attacker, marked, read } => msg!("cause.other-mark", square = at(square), piece = by(attacker), marked = marked, read = read),
            ClearedMark { attacker, list } => msg!("cause.cleared-mark", piece = by(attacker), list = code(list)),
            LostMark { attacker, piece, list } => msg!("cause.lost-mark", attacker = by(attacker), piece = by(piece), list = code(list)),
            Remade { attacker, list } => msg!("cause.remade", piece = by(attacker), list = code(list)),
            NoMark { attacker, list } => msg!("cause.no-mark", piece = by(attacker), list = code(list)),
            Refuses { square, truth } => msg!("cause.refuses", square = at(square), truth = is(truth)),
            Concludes { square } => msg!("cause.concludes", square = at(square)),
            StaleFlag { square, name } => msg!("cause.stale-flag", square = at(square), name = code(name)),
            Wraps { square, index } => msg!("cause.wraps", square = at(square), index = index),
            StaleMark { piece: Some(piece) } => msg!("cause.stale-mark", piece = by(piece)),
            StaleMark { piece: None } => msg!("cause.never-undone"),
            WrongUndo { piece, marked, undone } => msg!("cause.wrong-undo", piece = by(piece), marked = marked, undone = undone),
            OtherItem { piece } => msg!("cause.other-item", piece = by(piece)),
            FirstUndo { piece, square } => msg!("cause.first-undo", piece = by(piece), square = at(square)),
            KeptMark { square, piece } => msg!("cause.kept-mark", square = at(square), piece = by(piece)),
            SelfCompare { square } => msg!("cause.self-compare", square = at(square)),
            LongScan { square, turns, standing } => msg!("cause.long-scan", square = at(square), turns = turns, standing = standing),
            MadeSo { square, list } => msg!("cause.made-so", square = at(square), list = code(list)),
            Feeds { square, name } => msg!("cause.feeds", square = at(square), name = code(name)),
            PassedDown => msg!("cause.passed-down"),
            MakesList { list, length: Some(length) } => msg!("cause.makes-length", list = code(list), length = length),
            MakesList { list, length: None } => msg!("cause.makes-list", list = code(list)),
            LoopSkips { square, values } if values.is_empty() => msg!("cause.loop-misses", square = at(square)),
            LoopSkips { square, values } => msg!("cause.loop-skips", square = at(square), values = listed(values)),
            LoopGives { values } => msg!("cause.loop-gives", values = listed(values)),
            LeftLoop { square, left_at } => msg!("cause.left-loop", square = at(square), other = at(left_at)),
            LeftOnRefusal { square, refused } => msg!("cause.left-on-refusal", square = at(square), other = at(refused)),
            LeftSearch { square } => msg!("cause.left-search", square = at(square)),
            AnyRow => msg!("cause.any-row"),
            BaseCaseEarly { made, needed: 0 } => msg!("cause.ends-early", made = made),
            BaseCaseEarly { made, needed } => msg!("cause.base-case-early", made = made, needed = needed),
            BaseCaseMissed { truth } => msg!("cause.base-case-missed", truth = is(truth)),
            NoBaseCase => msg!("cause.no-base-case"),
            Decides { square, truth } => msg!("cause.decides", square = at(square), truth = is(truth)),
            OddStep { name, from, to } => msg!("cause.odd-step", name = code(name), from = from, to = to),
            OtherRow { from, to } => msg!("cause.other-row", from = from, to = to),
            Starts { value } => msg!("cause.starts", value = value),
            StartsAgain => msg!("cause.starts-again"),
            CallsTwice { piece } => msg!("cause.calls-twice", piece = by(piece)),
            NoCall { piece } => msg!("cause.no-call", piece = by(piece)),
            NoRecursion => msg!("cause.no-recursion"),
            NeverCalled { function } => msg!("cause.never-called", function = code(function)),
            Dropped => msg!("cause.dropped"),
            GoesOnAfterSolution => msg!("cause.goes-on"),
            Returns { constant } => msg!("cause.returns", value = code(constant)),
            Reports { square } => msg!("cause.reports", square = at(square)),
            Overwritten { old, new } => msg!("cause.overwritten", old = old, new = new),
            Counts { name, times } => msg!("cause.counts", name = code(name), times = times),
            Uncounts { name, times } => msg!("cause.uncounts", name = code(name), times = times),
            StartsCount { name, value } => msg!("cause.starts-count", name = code(name), value = value),
            TakesUp => msg!("cause.takes-up"),
            UnpairedPop { list } => msg!("cause.unpaired-pop", list = code(list)),
            Empties { list } => msg!("cause.empties", list = code(list)),
            KeptItem { piece: None, .. } => msg!("cause.never-undone"),
            KeptItem { piece: Some(piece), list } => msg!("cause.kept-item", piece = by(piece), list = code(list)),
            NeverRuns => msg!("cause.never-runs"),
            Gives => msg!("cause.gives"),
            OnlyPrints => msg!("cause.only-prints"),
            FixedInput { value } => msg!("cause.fixed-input", value = value),
            FixedConstant { name, value } => msg!("cause.fixed-constant", name = code(name), value = value),
            Crashes => msg!("cause.crashes"),
            BeforeCrash => msg!("cause.before-crash"),
            LastAssigned { name } => msg!("cause.last-assigned", name = code(name)),
            OnlyDeclared { name } => msg!("cause.only-declared", name = code(name)),
            BadIndex { index, length, .. } => msg!("cause.bad-index", index = index, length = length),
            EndlessLoop { turns } => msg!("cause.endless-loop", turns = turns),
            EndlessRecursion => msg!("cause.endless-recursion"),
            SharedRows { grid } => msg!("cause.shared-rows", grid = code(grid)),
            LiveList { list } => msg!("cause.live-list", list = code(list)),
            TwoNames { list, other } => msg!("cause.two-names", list = code(list), other = code(other)),
            ShallowCopy { grid } => msg!("cause.shallow-copy", grid = code(grid)),
            ByValue { name } => msg!("cause.by-value", name = code(name)),
            Shadows { name } => msg!("cause.shadows", name = code(name)),
            SelfAssigned { name } => msg!("cause.self-assigned", name = code(name)),
            Undeclared { declaration } => msg!("cause.undeclared", line = declaration),
            SharedLoopVariable { name } => msg!("cause.shared-loop-variable", name = code(name)),
            TupleTruth => msg!("cause.tuple-truth"),
            SetOrder { set } => msg!("cause.set-order", set = code(set)),
            FallsOff => msg!("cause.falls-off"),
            Precedence { first } => msg!("cause.precedence", first = code(first)),
            RemovesByIndex => msg!("cause.removes-by-index"),
            NoResult { list } => msg!("cause.no-result", list = code(list)),
            NoValue => msg!("cause.no-value"),
            NoReturn => msg!("cause.no-return"),
        })
    }
}
