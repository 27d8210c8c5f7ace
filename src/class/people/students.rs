//! A row of the class, and the files that it has.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use itertools::Itertools;

use super::roster::Member;
use crate::class::intake::Entry;
use crate::class::lms;
use crate::class::lms::worksheet::{Participant, Worksheet};
use crate::class::model::{Claim, Doubt, Identity};
use crate::class::policy::Rule;
use crate::course::Supplied;
use crate::language::links;
use crate::language::project::{File, Project};
use crate::language::source::Source;
use crate::support::error::Result;
use crate::support::naming;

#[derive(Debug, Default)]
pub struct Student {
    /// As the download has it, if they are in that.
    pub who: Identity,
    /// As the roster has it, or else the worksheet. This does not change when they hand work in.
    pub listed_as: Option<Identity>,
    pub aliases: BTreeSet<String>,
    pub member: Option<Member>,
    pub files: Vec<Handed>,
    pub doubts: Vec<Doubt>,
    /// What the policy says of this student, and by exercise, the path of the file that it chooses.
    pub rule: Option<Box<Rule>>,
    pub chosen: BTreeMap<String, String>,
    /// Which row of the worksheet is theirs.
    pub participant: Option<usize>,
    /// The teams of which a hand-in says that they are a member, and once teams are formed, all theirs.
    pub teams: BTreeSet<String>,
    /// What the policy says of those.
    pub team_rules: Vec<Arc<Rule>>,
    /// Whether the row stands for a team, and for no one student.
    pub is_team: bool,
}

/// A file, and what its name says.
#[derive(Clone, Debug)]
pub struct Handed {
    pub entry: Entry,
    pub claim: Claim,
    /// Whether it is of the assignment that the worksheet is for.
    pub is_in_worksheet: bool,
    /// What the policy says of the team whose file it is.
    pub team_rule: Option<Arc<Rule>>,
    /// Whether it came from a teammate, or from the team's row.
    pub is_received: bool,
    /// The files that the same student handed in with it.
    project: Arc<Project>,
}

impl Handed {
    pub fn new(entry: Entry, claim: Claim) -> Self {
        let (is_in_worksheet, team_rule, is_received, project) = Default::default();
        Self { entry, claim, is_in_worksheet, team_rule, is_received, project }
    }

    /// The same file, for another member of the team.
    pub fn received(&self) -> Self {
        Self { is_received: true, ..self.clone() }
    }

    /// Whether it came from an LMS that gives each assignment numbers of its own.
    pub fn is_of_one_assignment(&self) -> bool {
        lms::download_of(&self.entry.path).is_some()
    }

    /// The folder of such a download, or else the file's.
    pub fn download(&self) -> &str {
        let path = &self.entry.path;
        lms::download_of(path).unwrap_or(path.rsplit_once('/').unwrap_or_default().0)
    }

    /// The program that starts from it. `None` if it is no source code.
    pub fn read(&self, supplied: &[Supplied]) -> Option<Result<Source>> {
        let read = self.project.program(&self.file()?, supplied);
        // The student has it under its own name, and not under the download's.
        Some(read.map(|source| {
            let is_one_file = source.files().next().is_none();
            let path = if is_one_file { links::name_of(&self.claim.own_path) } else { "." };
            Source { path: path.to_owned(), ..source }
        }))
    }

    pub fn source(&self, supplied: &[Supplied]) -> Option<Source> {
        self.read(supplied)?.ok()
    }

    fn file(&self) -> Option<File> {
        let place = self.entry.content.as_ref().ok()?.clone();
        let uploaded = &self.claim.own_path;
        // An LMS marks a file that is uploaded again, and the others know it by its first name.
        let path = match uploaded.rsplit_once('.') {
            Some((stem, ending)) if self.claim.upload > 0 && stem.contains('-') => {
                format!("{}.{ending}", naming::without_copy_mark(stem).0)
            }
            _ => uploaded.clone(),
        };
        Some(File { path, shown: self.entry.path.clone(), place })
    }
}

impl Student {
    pub fn new(who: Identity) -> Self {
        Self { who, ..Self::default() }
    }

    /// Lets each file find those of its own attempt.
    pub fn form_projects(&mut self) {
        let attempts = self.files.iter_mut().into_group_map_by(|file| file.claim.attempt.clone());
        for mut files in attempts.into_values().filter(|files| files.len() > 1) {
            files.sort_by_key(|file| file.claim.upload);
            let project = Arc::new(Project::new(files.iter().filter_map(|file| file.file())));
            files.iter_mut().for_each(|file| file.project = Arc::clone(&project));
        }
    }

    pub fn name(&self) -> Option<&str> {
        self.member.as_ref()?.name.as_deref()
    }

    /// The roster's id.
    pub fn id(&self) -> Option<&str> {
        self.member.as_ref()?.ids.first().map(String::as_str)
    }

    pub fn section(&self) -> Option<&str> {
        let listed = self.member.as_ref().and_then(|member| member.section.as_deref());
        listed.or(self.who.section.as_deref())
    }

    /// For each of their files that is a team's, that team.
    pub fn teams_of_files(&self) -> impl Iterator<Item = &str> + Clone {
        self.files.iter().filter_map(|file| file.claim.team.as_deref())
    }

    /// The names of the teams whose files they have, or else of those that they are in.
    pub fn team_names(&self) -> BTreeSet<&str> {
        let mut teams = BTreeSet::from_iter(self.teams_of_files());
        if teams.is_empty() {
            teams.extend(self.teams.iter().map(String::as_str));
        }
        teams
    }

    /// The same, as one cell of a table.
    pub fn team(&self) -> Option<String> {
        let teams = Vec::from_iter(self.team_names());
        (!teams.is_empty()).then(|| teams.join(", "))
    }

    /// Whether the policy's `set` gives their mark for an exercise.
    pub fn has_set_mark(&self, exercise: &str) -> bool {
        self.rule.as_ref().is_some_and(|rule| rule.set.contains_key(exercise))
    }

    /// Who they are in the results.
    pub fn identity(&self) -> &Identity {
        self.listed_as.as_ref().unwrap_or(&self.who)
    }

    /// The name and the number by which an LMS's gradebook knows the student.
    pub fn account(&self) -> Option<(&str, &str)> {
        if let Some(account) = self.member.as_ref().and_then(|member| member.account.as_deref()) {
            return Some((self.name().unwrap_or(&self.who.name), account));
        }
        let mut uploads = self.files.iter().filter(|file| !file.is_received);
        uploads.find_map(|file| Some((&*file.claim.who.name, file.claim.who.account()?)))
    }

    pub fn in_worksheet<'w>(&self, worksheet: Option<&'w Worksheet>) -> Option<&'w Participant> {
        Some(&worksheet?.participants[self.participant?])
    }

    /// The folder of the download that their files came in.
    pub fn download(&self) -> &str {
        self.files.first().map_or("", Handed::download)
    }

    /// A list that was copied out of a gradebook has its test student too, and no accounts.
    pub fn is_test_student(&self) -> bool {
        let may_be = self.account().is_some() || self.files.is_empty();
        let name = self.name().unwrap_or(&self.who.name);
        may_be && lms::gradebooks().any(|gradebook| gradebook.is_test_student(name))
    }

    /// Takes on what the policy says of a team of theirs.
    pub fn join(&mut self, team: &str, rule: Option<&Arc<Rule>>) {
        let Some(rule) = rule else { return };
        self.rule.get_or_insert_default().inherit(rule);
        self.team_rules.push(Arc::clone(rule));
        for file in self.files.iter_mut().filter(|file| file.claim.team.as_deref() == Some(team)) {
            file.team_rule = Some(Arc::clone(rule));
        }
    }

    pub fn joined_with(mut self, other: Self) -> Self {
        if self.member.is_none() && other.member.is_some() {
            (self.member, self.listed_as) = (other.member, other.listed_as);
        } else {
            self.listed_as = self.listed_as.or(other.listed_as);
        }
        self.aliases.extend(other.aliases);
        self.files.extend(other.files);
        self.doubts.extend(other.doubts);
        self.teams.extend(other.teams);
        self.participant = self.participant.or(other.participant);
        self.is_team &= other.is_team;
        self
    }
}
