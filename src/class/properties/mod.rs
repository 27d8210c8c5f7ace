//! Seeded property tests: the marks are right, or the run says that it is unsure.

mod marks;
mod readers;
mod rows;
mod rules;

use std::io::{Cursor, Write};
use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use super::intake::{self, Entry};
use super::people::Known;
use super::policy::Policy;
use crate::support::catalogue::Locale;
use crate::support::error::Result;
use crate::support::naming::Exercises;

const IDS: [&str; 3] = ["ex1", "ex2", "ex3"];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Config::default() }
}

fn known(policy: &Policy) -> Known<'_> {
    let exercises = Exercises { ids: &IDS, titles: &[] };
    Known { exercises, graded: &IDS, pattern: None, roster: None, worksheet: None, policy }
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        std::fs::write(&path, contents).unwrap();
        path
    }

    fn unpack(&self, archive: &[u8]) -> Result<Vec<Entry>> {
        let (download, metadata) = (self.write("download", archive), super::lms::metadata_files());
        intake::entries(&download, self.0.path(), "out".as_ref(), &metadata, Locale::En)
    }
}

fn packed(files: &[(String, String)], is_zip: bool) -> Vec<u8> {
    if is_zip {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in files {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        return zip.finish().unwrap().into_inner();
    }
    let gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    let mut tar = tar::Builder::new(gzip);
    for (name, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        tar.append_data(&mut header, name, text.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}
