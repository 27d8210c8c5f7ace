//! `GRADE_LOG`.

use crate::support::{Desk, sample};

fn logged(level: &str) -> (Desk, crate::support::Run) {
    let desk = Desk::new().with("GRADE_LOG", level);
    let run = desk.submit("ex3.rs", sample("ex3/bugs/one-diagonal.rs"), "--format json");
    (desk, run)
}

#[test]
fn the_log_times_each_stage_and_leaves_the_report_alone() {
    let (desk, run) = logged("debug");
    assert_eq!(run.exits(1).json()["verdict"], "fail");
    for stage in ["parse", "all_cases", "observe", "trace", "repair", "explain"] {
        run.says(&format!("{stage}: close time.busy="));
    }
    desk.assert_tidy();
}

#[test]
fn the_finest_level_keeps_the_source_of_both_builds() {
    let (desk, run) = logged("trace");
    let kept = Vec::from_iter(std::fs::read_dir(desk.path(".tmp")).unwrap().flatten());
    let holds_mutants = |folder: &std::fs::DirEntry| {
        run.says(folder.file_name().to_str().unwrap());
        std::fs::read_to_string(folder.path().join("ex3.rs")).unwrap().contains("mutant::on")
    };
    let mut mutated = Vec::from_iter(kept.iter().map(holds_mutants));
    mutated.sort();
    assert_eq!(mutated, [false, true]);
}

#[test]
fn another_word_is_refused() {
    logged("loud").1.exits(2).says("Set it to `debug` or `trace`");
}
