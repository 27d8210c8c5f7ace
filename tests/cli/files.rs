//! Files as people really save them.

use crate::support::{Desk, changed, line_of, sample};

/// The same text in each way that an editor may save it.
pub fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{crlf}").encode_utf16().flat_map(bytes).collect()
    };
    vec![
        format!("\u{feff}{crlf}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        encoding_rs::EUC_KR.encode(&crlf).0.into_owned(),
        text.replace("\n    ", "\n\t")
            .replace("\t    ", "\t\t")
            .replace("\t    ", "\t\t")
            .replace("\t    ", "\t\t")
            .into_bytes(),
        text.trim_end().into(),
    ]
}

#[test]
#[ignore = "a long sweep"]
fn a_source_file_means_the_same_however_it_is_saved() {
    let desk = Desk::new();
    for (ending, comment) in
        [("rs", "// 퀸을 놓아요"), ("py", "# -*- coding: cp949 -*- 퀸을 놓아요")]
    {
        let name = format!("내 과제 폴더/ex2.{ending}");
        let text = format!("{comment}\n{}", sample(&format!("ex2/bugs/one-diagonal.{ending}")));
        let plain = desk.report(&name, &text);
        assert_eq!(plain["diagnoses"][0]["id"], "one-diagonal");
        for form in saved_forms(&text) {
            assert_eq!(desk.report(&name, form), plain);
        }
    }
}

#[test]
fn a_spec_means_the_same_however_it_is_saved() {
    let desk = Desk::new();
    desk.grade("export 과정").exits(0);
    let flags = "--exercises 과정 --lang ko";
    let plain = desk.submit("ex2.py", sample("ex2/bugs/one-diagonal.py"), flags).out;
    let files = ["course.toml", "ex2/exercise.toml", "ex2/steps.txt"]
        .map(|file| (file, saved_forms(&sample(file))));
    for form in 0..files[0].1.len() {
        for (file, forms) in &files {
            desk.write(&format!("과정/{file}"), &forms[form]);
        }
        assert_eq!(desk.grade(&format!("submit ex2.py {flags}")).exits(1).out, plain);
    }
}

#[test]
fn the_exercise_is_found_from_the_name() {
    let desk = Desk::new();
    for name in ["Ex3.RS", "ex3 (1).rs", "20261234_ex3_final.rs", "ex3.rs.txt", "ex3/src/main.rs"] {
        desk.submit(name, sample("ex3/solution.rs"), "").exits(0);
    }
    for name in ["ex31.rs", "ex1_ex2.rs", "main.rs"] {
        desk.submit(name, sample("ex3/solution.rs"), "")
            .exits(2)
            .says("ex1, ex2, ex3")
            .says("--exercise");
    }
    desk.submit("ex3.go", "package main", "").exits(2).says(".rs, .py, .cpp, .java");
}

#[test]
fn pasted_characters_are_named() {
    let desk = Desk::new();
    for ending in ["rs", "py"] {
        let (name, right) = (format!("ex3.{ending}"), sample(&format!("ex3/solution.{ending}")));
        let line = line_of(&right, "placements += 1");
        for (pasted, words) in [
            ("+=\u{a0}1", "no-break"),
            ("+= int(“1”)", "curly (smart) quote"),
            ("–= 1", "full-width sign"),
        ] {
            desk.submit(&name, changed(&right, "+= 1", pasted), "")
                .exits(1)
                .says(words)
                .says(&format!("Line {line} "));
        }
        let comment = if ending == "rs" { "//" } else { "#" };
        desk.submit(&name, format!("{comment} “it’s\u{a0}fine”\n{right}"), "").exits(0);
    }
}

#[test]
fn what_is_not_source_is_refused_with_its_cause() {
    let desk = Desk::new();
    for (name, bytes, words) in [
        ("ex3.rs", &b"{\\rtf1\\ansi fn solve}"[..], "rich text"),
        ("ex3.docx", &[b"PK\x03\x04", &[0; 26][..], b"word/document.xml"].concat(), "Word"),
        ("ex3.py", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", "Word"),
        ("ex3.py", b"\n<!DOCTYPE html>\n<html>def solve</html>", "web page"),
        ("ex3.rs", b"\x7fELF\x02\x01\x01\0\0\0\0\0", "binary"),
        ("ex3.rs", &vec![b' '; (1 << 20) + 1], "1 MiB"),
    ] {
        desk.submit(name, bytes, "").exits(2).says(words);
    }
    desk.write("ex1.rs/inside", "");
    desk.grade("submit ex1.rs").exits(2).says("has no source file");
    #[cfg(unix)]
    {
        assert!(desk.program("mkfifo").arg("ex2.rs").status().unwrap().success());
        desk.grade("submit ex2.rs").exits(2).says("pipe");
    }
}
