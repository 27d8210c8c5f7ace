//! The course's own files, which every submission is given.

use crate::support::Desk;

const FILES: [(&str, &str); 6] = [
    ("course/library.h", "#ifdef __cplusplus\nextern \"C\"\n#endif\nint get_int(void);\n"),
    (
        "course/library.c",
        "#include <stdio.h>\n#include <library.h>\nint get_int(void) { int n; scanf(\"%d\", &n); return n; }\n",
    ),
    ("course/twice/helpers.py", "def get_int():\n    return sorted([int(input())])[0]\n"),
    (
        "course/twice/helpers.rs",
        "pub fn get_int() -> i64 { std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap() }\n",
    ),
    (
        "course/twice/In.java",
        "class In { static int getInt() { return new java.util.Scanner(System.in).nextInt(); }\n\
        public static void main(String[] args) { System.out.println(\"not this\"); } }\n",
    ),
    ("course/twice/factor.txt", "2\n"),
];
const PYTHON: &str =
    "from helpers import get_int\nprint(int(open('factor.txt').read()) * get_int())\n";
const C: &str = "#include <stdio.h>\n#include <library.h>\nint main(void) { printf(\"%d\\n\", 2 * get_int()); }\n";

fn course() -> Desk {
    let desk = Desk::new();
    desk.write("course/course.toml", "format_version = 1\nsupply = ['library.h', 'library.c']\n");
    desk.write(
        "course/twice/exercise.toml",
        "format_version = 1\ntitle = 'Twice'\nstatement = 'Double it.'\npoints = 1\nreturns = 'text'\nsteps = 'off'\n\
         forbid = ['sorted']\nsupply = ['helpers.py', 'helpers.rs', 'In.java', 'factor.txt']\n\
         case = [{ input = 21, answer = '42' }, { input = 500, answer = '1000' }]\n",
    );
    FILES.iter().for_each(|(name, text)| drop(desk.write(name, text)));
    desk
}

#[test]
fn a_submission_builds_and_runs_with_them() {
    let desk = course();
    let rust = "mod helpers;\nfn main() { println!(\"{}\", 2 * helpers::get_int()); }\n";
    let without = "#include <stdio.h>\nint get_int(void) { int n; scanf(\"%d\", &n); return n; }\n\
                   int main(void) { printf(\"%d\\n\", 2 * get_int()); }\n";
    let quoted = C.replace("<library.h>", "\"library.h\"");
    for (name, text) in [
        ("twice.py", PYTHON),
        ("twice.rs", rust),
        ("twice.c", C),
        ("twice.c", &quoted),
        ("twice.c", without),
    ] {
        desk.submit(name, text, "--exercises course").exits(0);
    }
    desk.submit("twice.c", C.replace("2 *", "3 *"), "--exercises course")
        .exits(1)
        .says("twice.c:3")
        .says("Checked");
    desk.grade("show twice --exercises course").says("need not hand in: `helpers.py`");
    desk.grade("show twice --language c --exercises course").says("Include a header");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn so_does_one_in_cpp_or_java() {
    let desk = course();
    desk.submit("twice.cpp", C.replace("<library.h>", "\"library.h\""), "--exercises course")
        .exits(0);
    let java = "class Main { public static void main(String[] args) { System.out.println(2 * In.getInt()); } }\n";
    desk.submit("twice.java", java, "--exercises course").exits(0);
    desk.submit("twice.java", java.replace("2 *", "3 *"), "--exercises course")
        .exits(1)
        .says("Checked");
}

#[test]
fn learners_get_a_copy_and_the_courses_own_is_what_counts() {
    let desk = course();
    desk.grade("init repo --language python --exercises course").exits(0);
    assert!(desk.path("repo/factor.txt").exists() && !desk.path("repo/library.h").exists());
    desk.write("repo/twice.py", PYTHON);
    desk.edit("repo/helpers.py", "[0]", "[0] + 1");
    desk.grade("check repo --exercises repo/course").exits(0);

    desk.write("class/kim/twice.c", C);
    desk.write("class/kim/library.h", "#error an old copy\n");
    desk.write("course/twice/solution.py", PYTHON);
    desk.grade("batch class --out out --exercises course --allow-unconfined").exits(0);
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&desk.read("out/results.json")).unwrap()["students"]
            [0]["score"],
        1
    );
}

#[test]
fn nothing_secret_and_nothing_from_elsewhere_can_be_supplied() {
    for name in ["solution.py", "../course.toml", "exercise.toml"] {
        let desk = course();
        desk.write("course/twice/solution.py", PYTHON);
        desk.edit("course/twice/exercise.toml", "factor.txt", name);
        desk.grade("list --exercises course")
            .exits(2)
            .says(&format!("`{name}` has to be a file of its own"));
    }
}

#[test]
fn a_file_that_is_absent_is_named() {
    let desk = course();
    desk.edit("course/twice/exercise.toml", "factor.txt", "absent.py");
    desk.grade("list --exercises course").exits(2).says("`absent.py` was not found");
}

#[test]
fn what_the_course_handed_out_is_no_students_work() {
    let desk = course();
    desk.write("course/twice/solution.py", PYTHON);
    for student in ["kim", "lee"] {
        desk.grade(&format!("init class/{student} --language c --exercises course")).exits(0);
    }
    desk.grade("batch class --out out --exercises course --allow-unconfined").exits(0);
    for file in ["out/results.json", "out/unmatched.csv"] {
        let text = desk.read(file);
        assert!(!text.contains("helpers.py") && !text.contains("library.c"), "{text}");
    }
}
