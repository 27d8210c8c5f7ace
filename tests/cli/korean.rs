//! Feedback in Korean.

use unicode_width::UnicodeWidthStr;

use crate::support::{Desk, Run, diagnoses, project, sample};

#[test]
fn the_locale_chooses_the_language_and_the_flag_wins() {
    let desk = Desk::new().with("LC_ALL", "ko_KR.UTF-8");
    desk.grade("show ex2").says("막다른 길");
    desk.grade("show ex2 --lang en").says("dead end");
    desk.grade("show ex9").exits(2).says("문제는 없어요");
}

#[test]
fn a_korean_repository_stays_korean_and_the_flag_wins() {
    let desk = Desk::new();
    desk.grade("init repo --language python --gitlab --lang ko").exits(0);
    desk.write("repo/week/ex1.py", sample("ex1/bugs/one-diagonal.py"));
    std::fs::remove_file(desk.path("repo/ex1.py")).unwrap();
    let within = |folder, args| Run::of(desk.command(args).current_dir(desk.path(folder)));
    within("repo", "check").says("합계");
    within("repo", "hint ex2").says("시작 코드");
    within("repo", "--help").says("사용법");
    within("repo/week", "submit ex1").says("놓기 1,0").says("기댓값").never_shows("place 1,0");
    within("repo/week", "submit ex1 --lang en").says("place 1,0");
    desk.grade("check repo").says("합계");
    for file in [".vscode/tasks.json", ".github/workflows/grade.yml", ".gitlab-ci.yml"] {
        let text = desk.read(&format!("repo/{file}"));
        assert!(text.contains("--lang ko") || text.contains(r#""--lang", "ko""#), "{text}");
    }

    for unknown in ["format_version = 2\nlang = \"ko\"", "lang = "] {
        desk.write("repo/.grade.toml", unknown);
        desk.grade("check repo").says("total");
    }
}

#[test]
fn an_english_repository_follows_the_locale() {
    let desk = Desk::new().with("LC_ALL", "ko_KR.UTF-8");
    desk.grade("init repo --language python --lang en").exits(0);
    desk.grade("check repo").says("합계");
}

#[test]
fn keys_and_ids_do_not_change() {
    let desk = Desk::new();
    let english = desk.report("ex2.py", sample("ex2/bugs/one-diagonal.py"));
    let korean = desk.grade("submit ex2.py --lang ko --format json").json();
    assert_eq!((&english["cases"], diagnoses(&english)), (&korean["cases"], diagnoses(&korean)));
    assert!(korean["diagnoses"][0]["message"].as_str().unwrap().contains("대각선"));
}

#[test]
fn every_text_of_the_course_is_in_both_languages() {
    fn check(value: &toml::Value, count: &mut usize) {
        if let Some(table) = value.as_table() {
            for text_key in ["title", "statement", "hint", "praise", "message"] {
                assert!(table.get(text_key).is_none_or(toml::Value::is_table), "{table:?}");
            }
            assert_eq!(table.contains_key("en"), table.contains_key("ko"), "{table:?}");
            *count += usize::from(table.contains_key("ko"));
            table.values().for_each(|inner| check(inner, count));
        }
        value.as_array().into_iter().flatten().for_each(|inner| check(inner, count));
    }
    let mut count = 0;
    for file in ["course.toml", "ex1/exercise.toml", "ex2/exercise.toml", "ex3/exercise.toml"] {
        check(&toml::Value::Table(sample(file).parse().unwrap()), &mut count);
    }
    assert!(count > 80);
}

#[test]
#[ignore = "a long sweep"]
fn feedback_fits_80_columns_in_both_languages() {
    let desk = Desk::sharing();
    // The largest boards add no words, and a search with no check takes long over them. In English
    // other tests grade these files anyway.
    desk.grade("export course").exits(0);
    desk.edit("course/course.toml", "[wording]", "[limits]\nsteps = 5000\n[wording]");
    for id in ["ex1", "ex2", "ex3"] {
        for entry in std::fs::read_dir(project(&format!("exercises/{id}/bugs"))).unwrap() {
            let path = entry.unwrap().path();
            // The words are the same in every language, and Python is the quickest to grade.
            if path.extension().unwrap() != "py" {
                continue;
            }
            let name = format!("{id}.py");
            for flags in ["--lang en", "--lang ko --exercises course"] {
                let run = desk.submit(&name, std::fs::read(&path).unwrap(), flags);
                assert!(run.exits(1).out.lines().all(|line| line.width() <= 80), "{}", run.out);
                assert!(!run.out.contains("{other") && !run.out.contains("{marks"), "{}", run.out);
            }
        }
    }
}
