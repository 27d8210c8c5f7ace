//! One file of a download, and the reasons for which a file cannot be graded.

use std::path::PathBuf;

use crate::language;
use crate::support::catalogue::{Locale, Msg, msg};
use crate::support::error::Error;
use crate::support::packed::Budget;

/// The endings of the archives that are unpacked.
const ARCHIVES: [&str; 4] = [".zip", ".tar.gz", ".tgz", ".tar"];
const OTHER_ARCHIVES: [&str; 7] = [".7z", ".rar", ".egg", ".alz", ".gz", ".xz", ".bz2"];
const DOCUMENTS: [&str; 12] = [
    ".pdf",
    ".doc",
    ".docx",
    ".hwp",
    ".hwpx",
    ".rtf",
    ".odt",
    ".png",
    ".jpg",
    ".jpeg",
    "text.html",
    "link.html",
];
const MOST_PARTS: usize = 64;
const LONGEST_PATH: usize = 1024;
const OTHER_CODE: [&str; 9] = [".js", ".ts", ".kt", ".go", ".cs", ".swift", ".rb", ".exe", ".pyc"];

#[derive(Clone, Debug)]
pub struct Entry {
    /// From the top of the download, with `/` between its parts. An archive counts as a folder.
    pub path: String,
    /// Where the file can be read, or why it is not graded.
    pub content: Result<PathBuf, Refusal>,
}

impl Entry {
    pub fn refused(path: impl Into<String>, why: Refusal) -> Self {
        Self { path: path.into(), content: Err(why) }
    }

    /// One whose path is past the limit. Enough of its start is kept to tell whose it is.
    pub fn too_long(path: &str) -> Self {
        const KEPT_PARTS: usize = 4;
        let start = &path[..path.floor_char_boundary(LONGEST_PATH / 4)];
        let parts: Vec<&str> = start.split('/').take(KEPT_PARTS).collect();
        Self::refused(parts.join("/") + "/…", Refusal::LongPath)
    }

    pub fn is_refused_as(&self, why: &Refusal) -> bool {
        self.content.as_ref().err() == Some(why)
    }

    /// Whether someone may have meant it to be graded, unlike a README or a list of packages.
    pub fn may_be_work(&self) -> bool {
        use Refusal::{EarlierResults, EmptyFolder, NotSource, Outside, SameNames};
        match &self.content {
            Err(NotSource | EmptyFolder | EarlierResults | Outside | SameNames) => false,
            Err(Refusal::Link) | Ok(_) => language::of_file(&self.path).is_some(),
            Err(_) => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Outside,
    Link,
    NotSource,
    Document,
    OtherLanguage,
    OtherArchive,
    TooLarge,
    LongPath,
    EmptyFolder,
    EmptyArchive,
    Unreadable(String),
    BadArchive(String),
    Encrypted,
    ArchiveTooBig(Budget),
    Nested { most: usize },
    SameNames,
    EarlierResults,
}

impl Refusal {
    /// Why a file of this name is no source file, if it is none.
    pub fn of_name(name: &str) -> Option<Self> {
        if language::is_code(name) {
            return None;
        }
        let kinds = [
            (&OTHER_ARCHIVES[..], Self::OtherArchive),
            (&DOCUMENTS, Self::Document),
            (&OTHER_CODE, Self::OtherLanguage),
        ];
        let kind = kinds.into_iter().find(|(endings, _)| ending_in(name, endings).is_some());
        Some(kind.map_or(Self::NotSource, |(_, why)| why))
    }

    /// Whether it stands for files that were not seen, which may be any exercise's.
    pub fn hides_files(&self) -> bool {
        matches!(
            self,
            Self::OtherArchive
                | Self::BadArchive(_)
                | Self::Encrypted
                | Self::LongPath
                | Self::ArchiveTooBig(_)
                | Self::Nested { .. }
        )
    }

    /// The error that ends the run, where it is a whole download that is refused.
    pub fn of_download(&self, path: impl ToString, locale: Locale) -> Error {
        Error::Input(msg!("batch.bad-download", path = path, cause = locale.say(&self.message())))
    }

    pub fn message(&self) -> Msg {
        match self {
            Self::Outside => msg!("refusal.outside"),
            Self::Link => msg!("refusal.link"),
            Self::NotSource => msg!("refusal.not-source"),
            Self::Document => msg!("refusal.document"),
            Self::OtherLanguage => msg!("refusal.other-language", endings = language::endings()),
            Self::OtherArchive => msg!("refusal.other-archive"),
            Self::TooLarge => msg!("refusal.too-large"),
            Self::LongPath => msg!("refusal.long-path", parts = MOST_PARTS, bytes = LONGEST_PATH),
            Self::EmptyFolder => msg!("refusal.empty-folder"),
            Self::EmptyArchive => msg!("refusal.empty-archive"),
            Self::Unreadable(cause) => msg!("refusal.unreadable", cause = cause),
            Self::BadArchive(cause) => msg!("refusal.bad-archive", cause = cause),
            Self::Encrypted => msg!("refusal.encrypted"),
            Self::ArchiveTooBig(Budget { entries, names, bytes }) => {
                let (names, mib) = (names >> 20, bytes >> 20);
                msg!("refusal.archive-too-big", entries = entries, names = names, mib = mib)
            }
            Self::Nested { most } => msg!("refusal.nested", most = most),
            Self::SameNames => msg!("refusal.same-names"),
            Self::EarlierResults => msg!("refusal.earlier-results"),
        }
    }
}

pub fn is_too_long(path: &str) -> bool {
    path.len() > LONGEST_PATH || path.split('/').count() > MOST_PARTS
}

/// `name` without whichever of `endings` it has, in either case.
fn ending_in<'a>(name: &'a str, endings: &[&str]) -> Option<&'a str> {
    endings.iter().find_map(|ending| {
        let (stem, rest) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        rest.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

/// The name of an archive that is unpacked, without its ending.
pub fn archive_stem(name: &str) -> Option<&str> {
    ending_in(name, &ARCHIVES)
}
