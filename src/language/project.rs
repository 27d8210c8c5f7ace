//! One student's files, and the program that starts from one of them.
//!
//! A program is a file and all that it needs of the others. So an earlier attempt, which nothing
//! refers to, is no part of it. Nothing but these files is read, and none of them is run.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::OnceLock;

use super::links::{self, Links, Paths};
use super::source::{self, Source};
use super::{Language, MOST_BYTES};
use crate::course::Supplied;
use crate::model::part::{Joined, Part};
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};
use crate::syntax::Syntax;

/// One program may be made of this many files.
const MOST_PARTS: usize = 50;
/// Its parts are looked for among this many.
pub const MOST_FILES: usize = 500;

#[derive(Clone, Debug)]
pub struct File {
    /// Within the project.
    pub path: String,
    /// What feedback calls it.
    pub shown: String,
    /// Where it can be read.
    pub place: PathBuf,
}

#[derive(Debug, Default)]
pub struct Project {
    /// By path.
    members: BTreeMap<String, Member>,
    paths: Paths,
}

#[derive(Debug)]
struct Member {
    file: File,
    links: OnceLock<Links>,
}

impl Project {
    /// Of two files with one path, the later is kept. The harness brings its own `grader`.
    pub fn new(files: impl IntoIterator<Item = File>) -> Self {
        let mut members = BTreeMap::new();
        for file in files {
            let name = links::name_of(&file.path);
            let is_plain = links::plain(&file.path).as_ref() == Some(&file.path);
            if is_plain && super::is_code(name) && !name.starts_with("grader.") {
                members.insert(file.path.clone(), Member { file, links: OnceLock::new() });
            }
        }
        Self { paths: Paths::new(members.keys()), members }
    }

    /// The program that starts from `root`. A file that needs no other has no parts.
    /// A copy of what the course supplies is none of its parts: the course's own file is used.
    pub fn program(&self, root: &File, supplied: &[Supplied]) -> Result<Source> {
        let source = Source::read(&root.place, &root.shown)?;
        if self.members.keys().all(|path| *path == root.path) {
            return Ok(source);
        }
        let links = links_of(source.language, &root.path, &source.text);
        let search = Search { project: self, language: source.language, root, supplied };
        let needed = search.all_that_is_needed(&links)?;
        if needed.is_empty() { Ok(source) } else { join(&needed, root, source) }
    }
}

fn links_of(language: &'static Language, path: &str, text: &str) -> Links {
    let syntax = Syntax::parse(text, language.dialect);
    syntax.map(|syntax| (language.links)(path, &syntax)).unwrap_or_default()
}

struct Search<'a> {
    project: &'a Project,
    language: &'static Language,
    root: &'a File,
    supplied: &'a [Supplied],
}

impl<'a> Search<'a> {
    fn all_that_is_needed(&self, of_root: &Links) -> Result<Vec<&'a File>> {
        let mut needed: Vec<&File> = Vec::new();
        let mut taken = vec![(self.root.path.as_str(), of_root)];
        while let Some(next) = self.named(&taken).or_else(|| self.defining(&taken)) {
            if taken.len() == MOST_PARTS || self.project.members.len() > MOST_FILES {
                let file = &self.root.shown;
                let message =
                    msg!("file.too-many", file = file, parts = MOST_PARTS, files = MOST_FILES);
                return Err(Error::Input(message));
            }
            needed.push(&next.file);
            taken.push((&next.file.path, self.links(next)));
        }
        Ok(needed)
    }

    fn links(&self, member: &'a Member) -> &'a Links {
        member.links.get_or_init(|| {
            let File { path, shown, place } = &member.file;
            let language = super::of_file(path).unwrap_or(self.language);
            links_of(language, path, &source::read_text(place, shown).unwrap_or_default())
        })
    }

    fn is_supplied(&self, path: &str) -> bool {
        self.supplied.iter().any(|file| file.is_named(links::name_of(path)))
    }

    /// A file that one of the `taken` names, and that is not yet among them.
    fn named(&self, taken: &[(&str, &Links)]) -> Option<&'a Member> {
        let Project { members, paths } = self.project;
        let wanted = taken.iter().flat_map(|(from, links)| {
            links.files.iter().filter_map(move |wanted| members.get(paths.find(from, wanted)?))
        });
        let mut usable = wanted.filter(|Member { file, .. }| {
            self.language.takes_as_part(&file.path) && !self.is_supplied(&file.path)
        });
        usable.find(|member| taken.iter().all(|(path, _)| *path != member.file.path))
    }

    /// The nearest source that defines what the `taken` only declare. One that defines the same
    /// things as they do is another attempt, unless a header leaves no other choice.
    fn defining(&self, taken: &[(&str, &Links)]) -> Option<&'a Member> {
        let defined: HashSet<&String> =
            taken.iter().flat_map(|(_, links)| &links.defines).collect();
        // Each name that is missing, and whether a header declares it.
        let mut missing: HashMap<&String, bool> = HashMap::new();
        for (path, links) in taken {
            for name in links.declares.iter().filter(|name| !defined.contains(name)) {
                *missing.entry(name).or_default() |= super::is_header(path);
            }
        }
        if missing.is_empty() {
            return None;
        }
        let mut offers = Vec::new();
        for (path, member) in self.project.members.iter().take(MOST_FILES) {
            let is_foreign = super::of_file(path) != Some(self.language);
            let is_usable = !is_foreign || self.language.takes_as_part(path);
            if super::is_header(path) || !is_usable || self.is_supplied(path) {
                continue;
            }
            let defines = &self.links(member).defines;
            let Some(has_header) = defines.iter().filter_map(|name| missing.get(name)).max() else {
                continue;
            };
            let clashes = defines.iter().any(|name| defined.contains(name));
            let is_program = defines.iter().any(|name| name == "main()");
            if !is_program && (*has_header || !clashes) {
                let nearness = links::shared_folder(&self.root.path, path).len();
                let rank = (std::cmp::Reverse(nearness), clashes, is_foreign, path.len());
                offers.push((rank, member));
            }
        }
        offers.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, member)| member)
    }
}

/// The root comes last, so that a function of its own wins over a namesake in another file.
fn join(needed: &[&File], root: &File, source: Source) -> Result<Source> {
    let top = needed
        .iter()
        .fold(links::folder_of(&root.path), |top, file| links::shared_folder(top, &file.path));
    let mut joined = Joined::default();
    let mut add = |file: &File, text: &str| {
        let path = &file.path[top.len()..];
        let part = Part { file: path.to_owned(), shown: file.shown.clone(), ..Part::default() };
        // In a comment, a backslash or a control character could still mean something.
        let name = path.replace(|c: char| !c.is_alphanumeric() && !"./-".contains(c), "_");
        joined.push(part, &format!("{} {name}", source.language.comment), text);
        if joined.text.len() as u64 > MOST_BYTES {
            return Err(Error::Input(msg!("file.too-large-together", file = root.shown)));
        }
        Ok(())
    };
    for file in needed {
        add(file, &source::read_text(&file.place, &file.shown)?)?;
    }
    if source.parts.is_empty() {
        add(root, &source.text)?;
    } else {
        joined.append(&source.text, &source.parts);
    }
    Ok(Source { path: top.to_owned(), text: joined.text, parts: joined.parts, ..source })
}
