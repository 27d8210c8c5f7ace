//! What the replay page plays is what the code did.

use serde_json::{Value, json};

use crate::support::{Desk, Run, changed, corpus, line_of, project, sample};

/// The data of the page for a file whose name ends in its exercise.
fn page(name: &str, text: &str, input: Option<&str>) -> Value {
    let desk = Desk::new();
    desk.write(name, text);
    let mut command = desk.command(&format!("replay {name}"));
    if !name.contains("ex1") {
        command.arg("--exercises").arg(project("docs/example-course"));
    }
    Run::of(command.args(input.into_iter().flat_map(|input| ["--input", input]))).exits(0);
    let html = desk.read("replay.html");
    let data = html.split("type=\"application/json\">").nth(1).unwrap();
    serde_json::from_str(data.split("</script>").next().unwrap()).unwrap()
}

fn reported(path: &str) -> Value {
    page(path.rsplit('/').next().unwrap(), &corpus(&format!("reported/{path}")), None)
}

fn all(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn story<'a>(page: &'a Value, input: &str) -> &'a Value {
    all(&page["traces"]).iter().find(|story| story["input"] == input).unwrap()
}

/// The story on which the page opens.
fn first(page: &Value) -> &Value {
    story(page, page["first"].as_str().unwrap())
}

/// The pieces that stand after these frames.
fn board(frames: &[Value]) -> Vec<[i64; 2]> {
    let mut pieces = Vec::new();
    for frame in frames {
        pieces.truncate(frame["kept"].as_u64().unwrap() as usize);
        if ["placed", "solved", "tried"].contains(&frame["kind"].as_str().unwrap()) {
            pieces.push(["row", "col"].map(|number| frame[number].as_i64().unwrap()));
        }
    }
    pieces
}

#[track_caller]
fn value<'a>(variables: &'a Value, name: &str) -> &'a str {
    let found = variables.as_array().and_then(|all| all.iter().find(|pair| pair[0] == name));
    found.unwrap_or_else(|| panic!("no {name} in {variables}"))[1].as_str().unwrap()
}

#[test]
fn steps_that_are_not_sure_are_not_played() {
    let page = page("ex1.py", &corpus("reported/wrong/same-row_ex1.py"), Some("9"));
    for story in all(&page["traces"]) {
        assert_eq!((&story["is_unsure"], &story["frames"]), (&json!(true), &json!([])));
    }
}

#[test]
fn a_route_ends_at_its_exit() {
    let text = corpus("reported/right/written-out_maze.py");
    let page = page("maze.py", &text, Some(r##"["..", "#."]"##));
    assert_eq!(board(all(&first(&page)["frames"])), [[0, 0], [0, 1], [1, 1]]);
    for story in all(&page["traces"]) {
        if let Some(route) = story["row"]["actual"]["answer"].as_array() {
            assert_eq!(json!(board(all(&story["frames"]))), json!(route));
        }
    }
    let end = all(&story(&page, page["headline"].as_str().unwrap())["frames"]).last().unwrap();
    assert_eq!((&end["placements"], &end["removals"]), (&json!(9), &json!(2)));
}

#[test]
fn a_route_with_a_wrong_answer_has_only_the_steps_that_were_made() {
    let page = reported("wrong/no-pop_maze.py");
    let frames = all(&story(&page, page["headline"].as_str().unwrap())["frames"]);
    assert_eq!(board(frames), [[0, 0], [0, 1], [0, 2], [1, 2], [1, 3], [2, 3], [3, 3]]);
    assert!(frames.iter().all(|frame| frame["kind"] != "removed"));
    for at in 1..frames.len() {
        if let [.., from, to] = board(&frames[..=at])[..] {
            assert_eq!((from[0] - to[0]).abs() + (from[1] - to[1]).abs(), 1, "frame {at}");
        }
    }
}

#[test]
fn a_digit_that_was_left_behind_is_not_played_as_the_last_step() {
    let page = page("sudoku.py", &corpus("puzzles/wrong/no-reset_sudoku.py"), None);
    let mut solved = all(&page["traces"]).iter().map(|story| board(all(&story["frames"])));
    assert!(solved.all(|pieces| pieces.is_sorted()));
}

#[test]
fn the_recorders_limit_is_not_a_searchs_length() {
    let page = reported("wrong/long_ex1.py");
    let lengths = |input| ["shown", "total"].map(|key| story(&page, input)[key].clone());
    assert_eq!(lengths("6"), [json!(5000), json!(111_972)]);
    assert_eq!(lengths("7"), [json!(5000), Value::Null]);
}

#[test]
fn the_line_of_a_crash_is_lit_at_the_crash_and_not_at_a_wrong_step() {
    let text = corpus("reported/wrong/two-bugs_ex1.py");
    let page = page("ex1.py", &text, None);
    for input in ["6", "7"] {
        assert_eq!(story(&page, input)["wrong"][1]["line"], line_of(&text, "go(row + 1)"));
        let end = all(&story(&page, input)["frames"]).last().unwrap();
        assert_eq!(end["line"], line_of(&text, "if d1[row + col]"));
    }
}

/// Each placement has the variables of its square.
fn assert_one_run(page: &Value) {
    assert!(all(&page["traces"]).iter().any(|story| story["varies"] == true));
    for story in all(&page["traces"]) {
        let frames = all(&story["frames"]);
        assert_eq!(frames.len(), all(&story["variables"]).len());
        for (frame, variables) in frames.iter().zip(all(&story["variables"])) {
            if frame["kind"] == "placed" {
                for name in ["row", "col"] {
                    assert_eq!(value(variables, name), frame[name].to_string());
                }
            }
        }
    }
}

#[test]
fn a_search_in_another_order_each_time_has_the_variables_of_the_run_that_is_played() {
    let hashed = reported("wrong/hash-order_ex1.rs");
    assert_one_run(&hashed);
    let (wrong, read) = (&first(&hashed)["wrong"][1]["step"], &first(&hashed)["read_at_fault"]);
    assert_eq!([value(read, "col"), value(read, "d")], ["0", "[-1]"], "{wrong}");

    let order = "in __import__('random').SystemRandom().sample(range(n), n)";
    let text = sample("ex1/bugs/one-diagonal.py");
    assert_one_run(&page("ex1.py", &changed(&text, "in range(n)", order), None));
}

#[test]
fn the_wrong_step_has_what_its_line_read() {
    let taken = page("ex1.py", &sample("ex1/bugs/one-diagonal.py"), None);
    let read = &first(&taken)["read_at_fault"];
    assert_eq!(["row", "col", "cols"].map(|name| value(read, name)), ["1", "0", "{1}"]);

    let refused = page("ex1.py", &sample("ex1/bugs/merged-diagonals.py"), None);
    let read = &first(&refused)["read_at_fault"];
    assert_eq!(first(&refused)["wrong"][1]["step"]["square"], json!({ "row": 2, "col": 0 }));
    assert_eq!(["row", "col", "cols"].map(|name| value(read, name)), ["2", "0", "{1, 3}"]);
}

fn assert_grid(name: &str, text: &str) {
    let page = page(name, text, None);
    let read = &first(&page)["read_at_fault"];
    assert_eq!(value(read, "board"), "[[0, 1, …],\n [0, 0, …],\n …]");
    let second = &story(&page, "3")["variables"][1];
    assert_eq!(value(second, "board"), "[[1, 0, 0, …],\n [0, 0, 1, …],\n [0, 0, 0, …],\n …]");
}

/// Only the functions that the search calls name its grid.
fn with_a_helper(text: &str) -> String {
    let put = "void put(int r, int c, int on) { board[r][c] = on; }\nvoid go(";
    let text = changed(text, "board[r][c] = 1", "put(r, c, 1)");
    let text = changed(&text, "board[r][c] = 0", "put(r, c, 0)");
    changed(&changed(&text, "void go(", put), "MAX 20", "MAX 100")
}

#[test]
fn a_global_grid_is_shown() {
    let text = corpus("reported/wrong/global-grid_ex1.c");
    assert_grid("ex1.c", &text);
    assert_grid("ex1.c", &with_a_helper(&text));
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_global_grid_is_shown_in_cpp_and_java() {
    assert_grid("ex1.cpp", &with_a_helper(&corpus("reported/wrong/global-grid_ex1.c")));
    let java = "public class Main {
        static int[][] board = new int[100][100];
        static int n, total;
        static boolean safe(int r, int c) {
            for (int i = 0; i < r; i++) if (board[i][c] == 1) return false;
            for (int i = r, j = c; i >= 0 && j >= 0; i--, j--) if (board[i][j] == 1) return false;
            return true;
        }
        static void go(int r) {
            if (r == n) { total++; return; }
            for (int c = 0; c < n; c++)
                if (safe(r, c)) { board[r][c] = 1; go(r + 1); board[r][c] = 0; }
        }
        public static void main(String[] args) {
            n = new java.util.Scanner(System.in).nextInt();
            go(0);
            System.out.println(total);
        }
    }";
    assert_grid("ex1.java", java);
}

#[test]
fn a_long_list_is_shown_round_the_index_in_use() {
    let text = changed(&corpus("reported/wrong/two-bugs_ex1.py"), "* 9", "* 200");
    let page = page("ex1.py", &text.replace("row + col]", "row + col + 100]"), None);
    let shown = value(&story(&page, "4")["variables"][1], "d1");
    assert!(shown.starts_with("[…, 98: False, 99: False, 100: True, 101: False, 102: True,"));
    assert!(shown.ends_with("106: False, …]"), "{shown}");
}
