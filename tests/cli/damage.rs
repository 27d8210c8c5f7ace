//! Downloads and rosters that are damaged, or that are small and would take much memory.

use crate::classes::{batch, batch_args, class, review, right, tarred, totals, workbooks, zipped};
use crate::support::{Desk, Run};

fn gunzipped(bytes: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    std::io::Read::read_to_end(&mut flate2::read::GzDecoder::new(bytes), &mut plain).unwrap();
    plain
}

#[test]
fn a_damaged_download_grades_nobody() {
    let files =
        [("ada/ex3.py", right()), ("bo/ex3.py", right()), ("bo/notes.pdf", "%PDF ".repeat(9))];
    let (tgz, zip) = (tarred(&files), zipped(&files));
    let flipped = |bytes: &[u8], at: usize| {
        let mut bytes = bytes.to_vec();
        bytes[at] ^= 1;
        bytes
    };
    let tar = gunzipped(&tgz);
    let place = |bytes: &[u8], needle: &[u8]| {
        bytes.windows(needle.len()).position(|at| at == needle).unwrap()
    };
    let desk = Desk::new();
    for damaged in [
        flipped(&tgz, tgz.len() - 6),
        tar[..place(&tar, b"bo/ex3.py")].to_vec(),
        flipped(&zip, place(&zip, b"PK\x01\x02") - 4),
        flipped(&zip, place(&zip, b"PK\x01\x02") + 46),
    ] {
        desk.write("download", damaged);
        batch(&desk, "download --exercise ex3").exits(2).says("download it again");
        assert!(!desk.path("out").exists());
    }
    for whole in [[tgz, vec![0; 5000]].concat(), tar] {
        desk.write("download", whole);
        batch(&desk, "download --exercise ex3 --strict").exits(0);
    }
}

#[test]
fn so_does_a_damaged_download_of_one_exercise() {
    let desk = class(&["ex3/ada.py", "ex3/bo.py"]);
    desk.write("class/ex1.zip", &zipped(&[("ada.py", right())])[..99]);
    batch(&desk, "class").exits(2).says("cannot use ex1.zip");
}

#[test]
fn a_students_damaged_archive_goes_to_review() {
    let desk = class(&["ada/ex3.py"]);
    let mut archive = tarred(&[("ex3.py", right())]);
    *archive.iter_mut().nth_back(5).unwrap() ^= 1;
    desk.write("class/bo.tar.gz", archive);
    batch(&desk, "class --exercise ex3").exits(0).says("checksum");
    assert_eq!(review(&desk), ["bo ex3 refused"]);
}

/// Runs `batch` with 200 MiB for its data, so that it stops by itself if it needs more.
#[cfg(target_os = "linux")]
fn within_200_mib(desk: &Desk, args: &str) -> Run {
    // The cache is filled first, because a compiler may not fit.
    desk.write("warm/ada/ex3.py", right());
    batch(desk, "warm --exercise ex3 --out warm-out").exits(0);
    let mut shell = desk.program("sh");
    shell.args(["-c", "ulimit -S -d 204800 && exec \"$0\" \"$@\"", &crate::support::program()]);
    Run::of(shell.args(batch_args(&format!("{args} --exercise ex3 --jobs 1")).split_whitespace()))
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "runs into a limit"]
fn a_deep_path_is_refused_in_little_memory() {
    let desk = Desk::new();
    let deep = |levels: usize| format!("bo/{}ex3.py", "a/".repeat(levels));
    desk.write("deep.tgz", tarred(&[("ada/ex3.py", right()), (&deep(100_000), right())]));
    desk.write("deep.zip", zipped(&[("ada/ex3.py", right()), (&deep(30_000), right())]));
    desk.write("deep/ada/ex3.py", right());
    desk.write(&format!("deep/{}", deep(70)), right());
    for download in ["deep.tgz", "deep.zip", "deep"] {
        within_200_mib(&desk, download).exits(0).says("over the limit of 64 folders");
        assert_eq!(
            (totals(&desk), review(&desk)),
            (vec!["ada 10".into(), "bo 0".into()], vec!["bo ex3 refused".into()])
        );
    }
    let names = Vec::from_iter((0..5000).map(|at| format!("{at}{}.txt", "a".repeat(900))));
    let many = Vec::from_iter(names.iter().map(|name| (name.as_str(), String::new())));
    desk.write("deep/cy.tgz", tarred(&many));
    within_200_mib(&desk, "deep").exits(0).says("4 MiB of paths");
    desk.write("long.tgz", tarred(&[(&deep(4_000_000), right())]));
    within_200_mib(&desk, "long.tgz").exits(2).says("over 4 MiB");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "runs into a limit"]
fn one_far_cell_costs_little() {
    let desk = class(&["20260001_ex3.py"]);
    let xlsx = "<row r=\"1048576\"><c r=\"AX1048576\"><v>1</v></c></row>";
    let ods = "<table:table-row table:number-rows-repeated=\"1000000\"><table:table-cell/></table:table-row>\
        <table:table-row><table:table-cell table:number-columns-repeated=\"49\"/>\
        <table:table-cell office:value=\"1\"/></table:table-row>";
    let csv = format!(
        "학번,이름\n20260001,가나다\n{}{}1",
        ",,,,,,,,,,\n".repeat(1_000_000),
        ",".repeat(49)
    );
    for book in workbooks(xlsx, ods).into_iter().chain([csv.into_bytes()]) {
        desk.write("roster", book);
        within_200_mib(&desk, "class --roster roster --strict").exits(0);
        assert_eq!(totals(&desk), ["20260001 10"]);
    }
    let [_, full] = workbooks(
        "",
        &ods.replace(
            "<table:table-cell/>",
            "<table:table-cell office:value=\"1\" table:number-columns-repeated=\"9\"/>",
        ),
    );
    desk.write("roster", full);
    within_200_mib(&desk, "class --roster roster").exits(2).says("over the limit for a table");
}
