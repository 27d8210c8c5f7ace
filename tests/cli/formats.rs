//! The output formats for CI.

use serde_json::{Value, json};

use crate::support::{Desk, Run, changed, project, sample};

const HOSTILE: &str = "def solve(n):
    print('::error::forged\\n  ##[error]forged ``` <script>x</script>\\n[[ATTACHMENT|/a]] ]]> \\0\\x1b\\uffff')
    raise ValueError('%0A::stop-commands::x ##[warning]y <b>')";

fn repository() -> Desk {
    let desk = Desk::new();
    desk.write("ex1.py", sample("ex1/solution.py"));
    desk.write("ex2.py", sample("ex2/bugs/one-diagonal.py"));
    desk.write("ex3,a:b.py", HOSTILE);
    desk
}

fn total(tests: &Value, key: &str) -> u64 {
    tests.as_array().unwrap().iter().map(|test| test[key].as_u64().unwrap()).sum()
}

#[test]
fn every_format_has_the_same_totals() {
    let desk = repository().with("CLASSROOM", "room").with("COMMIT_URL", "https://example.test/c");
    desk.grade("check").exits(1).says("total 12/30");
    let summary = desk.grade("check --format json").json();
    assert_eq!((&summary["score"], total(&summary["results"], "max_score")), (&json!(12), 30));

    let gradescope = desk.grade("check --format gradescope").json();
    assert_eq!(
        (
            &gradescope["score"],
            total(&gradescope["tests"], "score"),
            total(&gradescope["tests"], "max_score")
        ),
        (&json!(12), 12, 30)
    );
    assert_eq!(
        (&gradescope["tests"][1]["status"], &gradescope["tests"][1]["output_format"]),
        (&json!("failed"), &json!("text"))
    );

    let classroom = desk.grade("check --format classroom50").json();
    assert_eq!(
        (&classroom["score"], &classroom["max-score"], total(&classroom["tests"], "score")),
        (&json!(12), &json!(30), 12)
    );
    assert_eq!(
        (&classroom["schema"], &classroom["classroom"]),
        (&json!("classroom50/result/v1"), &json!("room"))
    );
    assert_eq!(classroom["review"], "https://example.test/c");
    assert_eq!(classroom["datetime"].as_str().unwrap().len(), "2026-11-03T09:15:00Z".len());

    desk.grade("check --format junit --output out/report.xml").exits(1).says("total 12/30");
    let xml = desk.read("out/report.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let scores = document.descendants().filter(|node| node.attribute("name") == Some("score"));
    assert_eq!(
        scores.map(|node| node.attribute("value").unwrap()).collect::<Vec<_>>(),
        ["10", "2", "0"]
    );
    assert_eq!(document.descendants().filter(|node| node.has_tag_name("failure")).count(), 6 + 7);
    assert!(
        document
            .descendants()
            .any(|node| node.text().is_some_and(|text| text.contains("::error::forged")))
    );
    assert!(!xml.contains("[[ATTACHMENT"));
}

/// The lines of a log that the runner would obey.
fn commands(log: &str) -> Vec<&str> {
    let mut resume = None;
    let mut obeyed = Vec::new();
    for line in log.lines().map(str::trim_start) {
        match (&resume, line.strip_prefix("::stop-commands::")) {
            (None, Some(token)) => resume = Some(format!("::{token}::")),
            (Some(token), _) if token == line => resume = None,
            (None, None) if line.starts_with("::") || line.contains("##[") => obeyed.push(line),
            _ => {}
        }
    }
    assert_eq!(resume, None);
    obeyed
}

#[test]
fn a_learners_text_is_never_a_workflow_command_or_markup() {
    let desk = repository();
    let summary = desk.path("summary.md");
    let desk = desk.with("GITHUB_ACTIONS", "true").with("GITHUB_STEP_SUMMARY", summary);
    let run = desk.grade("check");
    let obeyed = commands(&run.says("::error::forged").out);
    assert_eq!(obeyed.len(), 2, "{obeyed:?}");
    assert!(
        obeyed[1].starts_with("::error file=ex3%2Ca%3Ab.py,line=3,") && obeyed[1].contains("%250A"),
        "{obeyed:?}"
    );
    assert_ne!(run.out.lines().next(), desk.grade("check").out.lines().next());

    let markdown = desk.read("summary.md");
    assert!(
        markdown.contains("<script>")
            && !markdown.split("\n````").step_by(2).any(|outside| outside.contains("<script>"))
    );
    for format in ["text", "json", "junit", "gradescope"] {
        assert_eq!(commands(&desk.grade(&format!("check --format {format}")).out), [""; 0]);
    }
    assert_eq!(commands(&desk.grade("submit ##[error]ex3.py").exits(2).err), [""; 0]);
}

#[test]
fn a_hidden_case_shows_only_whether_it_passed() {
    let desk = Desk::new();
    desk.grade("export course").exits(0);
    desk.edit("course/ex3/exercise.toml", "input = 10,", "input = 10, hidden = true,");
    let text = changed(
        &sample("ex3/solution.py"),
        "return placements",
        "print('saw', n * 1111); return placements + 7000 * (n == 10)",
    );
    desk.write("class/ada/ex3.py", text);
    let mut outputs = Vec::new();
    for format in ["text", "json", "junit", "github", "gradescope"] {
        let run =
            desk.grade(&format!("submit class/ada/ex3.py --exercises course --format {format}"));
        outputs.extend(
            run.exits(1)
                .says("hidden")
                .out
                .lines()
                .filter(|line| !line.starts_with("::"))
                .map(str::to_owned),
        );
    }
    desk.grade("batch class --out out --exercises course --allow-unconfined").exits(0);
    desk.grade("replay class/ada/ex3.py --exercises course").exits(0);
    outputs.push(desk.read("out/feedback/ada.txt"));
    for output in outputs {
        assert!(
            !["10×10", "102", "11110"].iter().any(|secret| output.contains(secret)),
            "{output}"
        );
    }
    assert!(
        desk.read("replay.html").contains("9×9") && !desk.read("replay.html").contains("10×10")
    );
}

#[cfg(unix)]
#[test]
fn the_documented_gradescope_script_writes_results() {
    let page = std::fs::read_to_string(project("docs/ci.md")).unwrap();
    let script = page
        .split("```bash\n")
        .skip(1)
        .find(|block| block.contains("results.json"))
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let desk = Desk::new();
    desk.grade("export autograder/source/course").exits(0);
    desk.edit("autograder/source/course/ex3/exercise.toml", "points = 10", "points = 25");
    desk.write("autograder/submission/ex3.rs", sample("ex3/solution.rs"));
    let check =
        if crate::support::landlock_level() == 0 { "check --allow-unconfined" } else { "check" };
    let script = script
        .replace("grade check", &format!("grade {check}"))
        .replace("/autograder", desk.path("autograder").to_str().unwrap())
        .replace("/opt/grade/bin/grade", &crate::support::program());
    Run::of(desk.program("bash").args(["-c", &script])).exits(0);
    let results: Value =
        serde_json::from_str(&desk.read("autograder/results/results.json")).unwrap();
    assert_eq!((&results["score"], total(&results["tests"], "max_score")), (&json!(25), 45));
}
