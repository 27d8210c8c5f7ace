//! Whatever was unclear, for the instructor to look at before the marks go out.

use serde::Serialize;

use super::points::Points;
use crate::model::report::NoteId;
use crate::support::catalogue::{Locale, Msg, msg, say};
use crate::support::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A file that may be work, and names nobody.
    NoStudent(String),
    /// A file that may be work, while an exercise has none.
    NoExercise(String),
    /// A file that names no exercise was graded for the one that it passes.
    ByPassing(String),
    SeveralStudents,
    /// The first files of the rows that may be one person's.
    Lookalikes(Vec<String>),
    SeveralOnRoster(Vec<String>),
    SharedRosterEntry(String),
    NotOnRoster,
    WrongRoster {
        matched: usize,
        handed_in: usize,
    },
    /// Each file that was graded and its score, the one that was kept first.
    SeveralFiles(Vec<(String, u32)>),
    Refused {
        file: String,
        why: String,
    },
    /// Most of its answers are right, and no search was found in it.
    Unfollowed(String),
    GraderFault(String),
    /// It reports steps, and has no search.
    StrayCalls(String),
    /// Its answers survive the cut.
    DummySearch(String),
    /// It passes, and the cut could not be made.
    Uncut(String),
    NotBuilt,
    /// The worksheet has the work as a draft.
    Draft,
    /// The LMS says that it was late, and not by how much.
    Late,
    /// A penalty is set, and it is not known whether this was in time.
    NoTime,
    /// The text of a deadline in the worksheet that could not be read.
    UnreadDate(String),
    /// An extension that ends before the class's deadline.
    EarlyExtension(String),
    /// An extension names no exercise, and passes several deadlines.
    WhichDeadline,
    /// Free days were spent, while this earlier exercise was not graded.
    FreeDays(String),
    /// These five name a team. This one's members are not known.
    TeamMembers(String),
    TeamWithoutWork(String),
    /// Its members handed in different work.
    TeamHandIns(String),
    /// One member's extension was given to the others.
    TeamExtension(String),
    /// Its files came in several downloads, and the worksheet is only one's.
    SeveralAssignments(String),
    /// The student has no file, and only the roster's column says whether a teammate's is theirs.
    RosterTeam {
        team: String,
        is_shared: bool,
    },
    /// The listed groups do not hand this exercise in as teams do.
    TeamColumn(String),
    UnknownColumn(String),
    /// The first row of a roster whose headings are not known.
    RosterHeadings(String),
    /// A row of the roster that is unlike the students'.
    RosterRow(String),
    NotInWorksheet,
    Locked,
    /// What the LMS holds, which the mark does not replace.
    GradeKept(String),
    /// The student has no work, and what the gradebook holds for them is not known.
    GradeUnseen,
    /// A mark that lost points for lateness goes to a gradebook, which may take more.
    SecondPenalty,
    NoMaximum,
    OtherMaximum {
        theirs: Points,
        ours: Points,
    },
}

/// A line of `review.csv`.
#[derive(Clone, Debug, Serialize)]
pub struct Line {
    /// For a team, its first member. Empty where it concerns the whole class, or lists its students.
    pub student: String,
    pub exercise: String,
    pub reason: &'static str,
    pub detail: String,
}

/// Whom a line is about.
pub enum About<'a> {
    Class,
    Student(&'a str),
    Team {
        name: &'a str,
        members: Vec<&'a str>,
    },
    /// The [entries](Doubt::entry) of a list.
    Listed(Vec<String>),
}

impl Doubt {
    /// What a note on a file's search leaves in doubt, if anything.
    pub fn of_note(id: NoteId, file: &str) -> Option<Self> {
        let doubt = match id {
            NoteId::GraderFault => Self::GraderFault,
            NoteId::Unfollowed => Self::Unfollowed,
            NoteId::StrayCalls => Self::StrayCalls,
            NoteId::DummySearch => Self::DummySearch,
            NoteId::Uncut => Self::Uncut,
            _ => return None,
        };
        Some(doubt(file.to_owned()))
    }

    pub fn line(&self, about: About, exercise: &str, locale: Locale) -> Line {
        let (reason, mut message) = (self.reason(), self.message());
        message.args.push(("exercise", exercise.to_owned()));
        let (student, mut closing) = match about {
            About::Class => ("", msg!("review.accept")),
            About::Student(student) => (student, msg!("review.accept-student")),
            About::Team { name, members } => {
                (members[0], msg!("review.accept-team", team = name, members = members.join("; ")))
            }
            About::Listed(entries) => {
                message.args.push(("students", entries.join("; ")));
                ("", msg!("review.accept"))
            }
        };
        closing.args.push(("reason", reason.to_owned()));
        let detail = text::one_line(&format!("{} {}", locale.say(&message), locale.say(&closing)));
        Line { student: student.to_owned(), exercise: exercise.to_owned(), reason, detail }
    }

    /// Where one line lists all who have this kind of doubt, what it says of one of them.
    pub fn entry(&self, student: &str, exercise: &str, locale: Locale) -> Option<String> {
        Some(match self {
            Self::NotBuilt => format!("{student}: {exercise}"),
            Self::GradeKept(held) => format!("{student}: {held}"),
            Self::GradeUnseen | Self::SecondPenalty => student.to_owned(),
            Self::RosterTeam { team, is_shared } => {
                let key = if *is_shared { "review.mark-shared" } else { "review.mark-withheld" };
                say!(locale, key, student = student, team = team)
            }
            _ => return None,
        })
    }

    /// The team that it names.
    pub fn team(&self) -> Option<&str> {
        match self {
            Self::TeamMembers(team)
            | Self::TeamWithoutWork(team)
            | Self::TeamHandIns(team)
            | Self::TeamExtension(team) => Some(team),
            _ => None,
        }
    }

    /// Whether it is one student's even where their teammates have the same.
    pub fn is_personal(&self) -> bool {
        matches!(
            self,
            Self::NotOnRoster
                | Self::SeveralOnRoster(_)
                | Self::SharedRosterEntry(_)
                | Self::FreeDays(_)
                | Self::NotInWorksheet
                | Self::Locked
        )
    }

    /// Whether it is settled once the instructor has given a mark with `set` or `adjust`.
    pub fn is_settled_by_a_mark(&self) -> bool {
        matches!(
            self,
            Self::NoExercise(_)
                | Self::Refused { .. }
                | Self::Unfollowed(_)
                | Self::GraderFault(_)
                | Self::StrayCalls(_)
                | Self::DummySearch(_)
                | Self::Uncut(_)
                | Self::NotBuilt
        )
    }

    /// Whether a policy's `reviewed` names its reason or its file.
    pub fn is_among(&self, reviewed: &[String]) -> bool {
        let file = match self {
            Self::NoStudent(file) | Self::Refused { file, .. } => Some(file),
            _ => None,
        };
        reviewed.iter().any(|word| word == self.reason() || Some(&text::composed(word)) == file)
    }

    /// Its stable name: that of its message, unless several kinds share one.
    fn reason(&self) -> &'static str {
        match self {
            Self::SeveralOnRoster(_) | Self::SharedRosterEntry(_) => "namesakes",
            Self::GradeUnseen => "grade-kept",
            Self::NoMaximum => "other-maximum",
            Self::GraderFault(_) => "unfollowed",
            _ => self.message().key.trim_start_matches("review."),
        }
    }

    pub fn message(&self) -> Msg {
        match self {
            Self::NoStudent(file) => msg!("review.no-student", file = file),
            Self::NoExercise(file) => msg!("review.no-exercise", file = file),
            Self::ByPassing(file) => msg!("review.by-passing", file = file),
            Self::SeveralStudents => msg!("review.several-students"),
            Self::Lookalikes(files) => {
                msg!("review.similar-names", files = files.join(", "))
            }
            Self::SeveralOnRoster(members) => {
                msg!("review.several-on-roster", members = members.join(", "))
            }
            Self::SharedRosterEntry(member) => {
                msg!("review.shared-roster-entry", member = member)
            }
            Self::NotOnRoster => msg!("review.not-on-roster"),
            Self::WrongRoster { matched, handed_in } => {
                msg!("review.wrong-roster", matched = matched, all = handed_in)
            }
            Self::SeveralFiles(scores) => {
                let files: Vec<_> =
                    scores.iter().map(|(file, score)| format!("{file} ({score})")).collect();
                msg!("review.several-files", files = files.join(", "))
            }
            Self::Refused { file, why } => {
                msg!("review.refused", file = file, why = why)
            }
            Self::DummySearch(file) => msg!("review.dummy-search", file = file),
            Self::Uncut(file) => msg!("review.uncut", file = file),
            Self::NotBuilt => msg!("review.not-built"),
            Self::Draft => msg!("review.draft"),
            Self::RosterTeam { .. } => msg!("review.roster-team"),
            Self::GradeKept(_) => msg!("review.grade-kept"),
            Self::GradeUnseen => msg!("review.grade-unseen"),
            Self::SecondPenalty => msg!("review.canvas-penalty"),
            Self::Late => msg!("review.late"),
            Self::NoTime => msg!("review.no-time"),
            Self::UnreadDate(text) => msg!("review.unread-date", text = text),
            Self::EarlyExtension(time) => {
                msg!("review.early-extension", time = time)
            }
            Self::FreeDays(earlier) => msg!("review.free-days", earlier = earlier),
            Self::TeamMembers(team) => msg!("review.team-members", team = team),
            Self::TeamWithoutWork(team) => {
                msg!("review.team-no-work", team = team)
            }
            Self::TeamHandIns(team) => msg!("review.team-hand-ins", team = team),
            Self::TeamExtension(team) => {
                msg!("review.team-extension", team = team)
            }
            Self::SeveralAssignments(team) => {
                msg!("review.several-assignments", team = team)
            }
            Self::TeamColumn(id) => msg!("review.team-column", id = id),
            Self::UnknownColumn(heading) => {
                msg!("review.unknown-column", heading = heading)
            }
            Self::RosterHeadings(row) => {
                msg!("review.roster-headings", row = row)
            }
            Self::RosterRow(row) => msg!("review.roster-row", row = row),
            Self::WhichDeadline => msg!("review.which-deadline"),
            Self::Locked => msg!("review.locked"),
            Self::NoMaximum => msg!("review.no-maximum"),
            Self::NotInWorksheet => msg!("review.not-in-worksheet"),
            Self::OtherMaximum { theirs, ours } => {
                msg!("review.other-maximum", theirs = theirs, ours = ours)
            }
            Self::GraderFault(file) => msg!("review.grader-fault", file = file),
            Self::StrayCalls(file) => msg!("review.stray-calls", file = file),
            Self::Unfollowed(file) => msg!("review.unfollowed", file = file),
        }
    }
}
