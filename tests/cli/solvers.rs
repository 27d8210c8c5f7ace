//! Writes solvers in many styles, right or with one bug put in.

/// `text` with a change that is sure to have been made.
#[track_caller]
pub fn changed(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "no {from:?} in {text}");
    text.replace(from, to)
}

/// `text` with its `grader` calls taken out, and every line where it was.
pub fn without_calls(text: &str) -> String {
    let mut plain = text.replace("import grader", "");
    while let Some(start) = ["grader::place(", "grader::remove(", "grader.place(", "grader.remove("]
        .iter()
        .find_map(|call| plain.find(call))
    {
        let end = start + plain[start..].find(')').unwrap() + 1;
        let nothing = if plain[start..].starts_with("grader.") { "pass" } else { "()" };
        plain.replace_range(start..end, nothing);
    }
    plain
}

/// One way to keep track of attacked squares. Each triple is for `col`, `row - col`, `row + col`.
#[derive(Clone, Copy)]
pub struct Style {
    pub name: &'static str,
    fields: &'static str,
    /// The type and first value of state that is passed down by value.
    passed: Option<(&'static str, &'static str)>,
    attacked: [&'static str; 3],
    /// The test of `row - col`, by its absolute value.
    merged: Option<(&'static str, &'static str)>,
    mark: &'static [&'static str],
    unmark: &'static [&'static str],
    reports_removals: bool,
    shape: Shape,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Recursive,
    RowIsLength,
    TryThenCheck,
    ExplicitStack,
}

const SETS: Style = Style {
    name: "three-sets",
    fields: "cols: HashSet<usize>, d1: HashSet<isize>, d2: HashSet<usize>,",
    passed: None,
    attacked: [
        "s.cols.contains(&col)",
        "s.d1.contains(&(row as isize - col as isize))",
        "s.d2.contains(&(row + col))",
    ],
    merged: Some(("row as isize - col as isize", "row.abs_diff(col) as isize")),
    mark: &[
        "s.cols.insert(col);",
        "s.d1.insert(row as isize - col as isize);",
        "s.d2.insert(row + col);",
    ],
    unmark: &[
        "s.cols.remove(&col);",
        "s.d1.remove(&(row as isize - col as isize));",
        "s.d2.remove(&(row + col));",
    ],
    reports_removals: true,
    shape: Shape::Recursive,
};

const ARRAYS: Style = Style {
    name: "bool-arrays",
    fields: "cols: [bool; 32], d1: [bool; 32], d2: [bool; 32],",
    attacked: ["s.cols[col]", "s.d1[row + n - col]", "s.d2[row + col]"],
    merged: Some(("row + n - col", "row.abs_diff(col)")),
    mark: &["s.cols[col] = true;", "s.d1[row + n - col] = true;", "s.d2[row + col] = true;"],
    unmark: &["s.cols[col] = false;", "s.d1[row + n - col] = false;", "s.d2[row + col] = false;"],
    ..SETS
};

const PUSH_POP: Style = Style {
    name: "push-and-pop",
    fields: "queens: Vec<usize>,",
    attacked: [
        "s.queens.contains(&col)",
        "s.queens.iter().enumerate().any(|(r, &c)| r + col == row + c)",
        "s.queens.iter().enumerate().any(|(r, &c)| r + c == row + col)",
    ],
    merged: Some(("r + col == row + c", "r.abs_diff(c) == row.abs_diff(col)")),
    mark: &["s.queens.push(col);"],
    unmark: &["s.queens.pop();"],
    ..SETS
};

const OVERWRITE: Style = Style {
    name: "no-removal",
    fields: "",
    attacked: [
        "(0..row).any(|r| s.board[r] == col)",
        "(0..row).any(|r| r + col == row + s.board[r])",
        "(0..row).any(|r| r + s.board[r] == row + col)",
    ],
    merged: Some(("r + col == row + s.board[r]", "r.abs_diff(s.board[r]) == row.abs_diff(col)")),
    mark: &[],
    unmark: &[],
    reports_removals: false,
    ..SETS
};

pub const STYLES: [Style; 10] = [
    SETS,
    ARRAYS,
    PUSH_POP,
    Style { name: "row-is-length", shape: Shape::RowIsLength, ..PUSH_POP },
    OVERWRITE,
    Style {
        name: "bit-masks",
        passed: Some(("[u32; 3]", "[0; 3]")),
        attacked: [
            "own[0] >> col & 1 == 1",
            "own[1] >> (row + n - col) & 1 == 1",
            "own[2] >> (row + col) & 1 == 1",
        ],
        merged: ARRAYS.merged,
        mark: &[
            "let mut next = own; next[0] |= 1 << col; next[1] |= 1 << (row + n - col); next[2] |= 1 << (row + col);",
        ],
        ..OVERWRITE
    },
    Style {
        name: "cloned-state",
        passed: Some(("Vec<(usize, usize)>", "Vec::new()")),
        attacked: [
            "own.iter().any(|&(_, c)| c == col)",
            "own.iter().any(|&(r, c)| r + col == row + c)",
            "own.iter().any(|&(r, c)| r + c == row + col)",
        ],
        merged: PUSH_POP.merged,
        mark: &["let mut next = own.clone(); next.push((row, col));"],
        ..OVERWRITE
    },
    Style {
        name: "grid",
        fields: "grid: [[bool; 16]; 16],",
        attacked: [
            "(1..=row).any(|up| s.grid[row - up][col])",
            "(1..=row.min(col)).any(|up| s.grid[row - up][col - up])",
            "(1..=row).any(|up| col + up < n && s.grid[row - up][col + up])",
        ],
        merged: None,
        mark: &["s.grid[row][col] = true;"],
        unmark: &["s.grid[row][col] = false;"],
        ..SETS
    },
    Style {
        name: "try-then-check",
        shape: Shape::TryThenCheck,
        reports_removals: true,
        ..OVERWRITE
    },
    Style { name: "explicit-stack", shape: Shape::ExplicitStack, ..ARRAYS },
];

const RECURSIVE: &str = "
fn search(row: usize, n: usize, s: &mut State PARAMETER) -> bool {
    if row == n { s.solutions += 1; return STOPS; }
    for col in 0..n {
        if ATTACKED { continue; }
        MARK s.board[row] = col; s.placements += 1;
        grader::place(row, col);
        if search(row + 1, n, s ARGUMENT) { return true; }
        UNDO REPORT /* next column */
    }
    false
}";

const TRY_THEN_CHECK: &str = "
fn search(row: usize, n: usize, s: &mut State) -> bool {
    if row == n { s.solutions += 1; return STOPS; }
    for col in 0..n {
        s.board[row] = col; s.placements += 1;
        grader::place(row, col);
        let safe = !(ATTACKED);
        if safe && search(row + 1, n, s) { return true; }
        REPORT /* next column */
    }
    false
}";

const EXPLICIT_STACK: &str = "
fn search(first_row: usize, n: usize, s: &mut State) -> bool {
    let mut stack = vec![0..n];
    while let Some(row) = stack.len().checked_sub(1) {
        if row == n { s.solutions += 1; if STOPS { return true; } }
        else if let Some(col) = stack[row].find(|&col| !(ATTACKED)) {
            MARK s.board[row] = col; s.placements += 1;
            grader::place(row, col);
            stack.push(0..n);
            continue;
        }
        stack.pop();
        if row > first_row {
            let (row, col) = (row - 1, s.board[row - 1]);
            UNDO REPORT /* next column */
        }
    }
    false
}";

impl Style {
    /// Whether its calls are the lesson's, one for one.
    pub fn exact_fault(&self) -> Option<&'static str> {
        match self.shape {
            Shape::TryThenCheck => Some("counts-tries"),
            _ => (!self.reports_removals).then_some("unreported-remove"),
        }
    }

    pub fn solver(&self, exercise: &str) -> String {
        let search = match self.shape {
            Shape::Recursive => RECURSIVE.to_owned(),
            Shape::RowIsLength => RECURSIVE
                .replace("row: usize, ", "")
                .replace("    if row == n", "    let row = s.queens.len();\n    if row == n")
                .replace("row + 1, ", ""),
            Shape::TryThenCheck => TRY_THEN_CHECK.to_owned(),
            Shape::ExplicitStack => EXPLICIT_STACK.to_owned(),
        };
        let (returns, answer) = match exercise {
            "ex1" => ("u64", "s.solutions"),
            "ex2" => ("Option<Vec<usize>>", "(s.solutions > 0).then_some(s.board)"),
            _ => ("u64", "s.placements"),
        };
        let passed = |part: fn((&str, &str)) -> String| self.passed.map(part).unwrap_or_default();
        let row = if self.shape == Shape::RowIsLength { "" } else { "0, " };
        let (fields, start) = (self.fields, passed(|(_, first)| format!(", {first}")));
        let import =
            if fields.contains("HashSet") { "use std::collections::HashSet;\n\n" } else { "" };
        format!(
            "{import}#[derive(Default)]
struct State {{ {fields} board: Vec<usize>, placements: u64, solutions: u64 }}
{search}

pub fn solve(n: usize) -> {returns} {{
    let mut s = State {{ board: vec![0; n], ..State::default() }};
    search({row}n, &mut s{start});
    {answer}
}}
"
        )
        .replace("PARAMETER", &passed(|(kind, _)| format!(", mut own: {kind}")))
        .replace("ARGUMENT", &passed(|_| ", next".into()))
        .replace("STOPS", if exercise == "ex1" { "false" } else { "true" })
        .replace("ATTACKED", &self.attacked.join(" || "))
        .replace("MARK", &self.mark.join(" "))
        .replace("UNDO", &self.unmark.join(" "))
        .replace("REPORT", if self.reports_removals { "grader::remove(row, col);" } else { "" })
    }

    /// Solvers with one bug each: its id, a name for the variant, and the text.
    pub fn bugs(&self, exercise: &str) -> Vec<(&'static str, &'static str, String)> {
        let right = self.solver(exercise);
        let swap = |from: &str, to: &str| changed(&right, from, to);
        let [column, difference, sum] = self.attacked;
        let looped = self.shape != Shape::ExplicitStack;
        let columns = |range: &str| match looped {
            true => swap("in 0..n", &format!("in {range}")),
            false => changed(
                &swap("vec![0..n]", &format!("vec![{range}]")),
                "push(0..n)",
                &format!("push({range})"),
            ),
        };
        let give_up = match self.shape {
            Shape::ExplicitStack => "stack[row] = n..n;",
            Shape::TryThenCheck => "if safe { break; }",
            _ => "break;",
        };
        let calls = |arguments: &str| swap("(row, col);", &format!("({arguments});"));
        let mut bugs = vec![
            ("one-diagonal", "no-sum", swap(&format!(" || {sum}"), "")),
            ("one-diagonal", "no-difference", swap(&format!(" || {difference}"), "")),
            ("no-column-check", "plain", swap(&format!("{column} || "), "")),
            ("stops-a-row-early", "plain", swap("row == n {", "row == n - 1 {")),
            ("skips-a-column", "first", columns("1..n")),
            ("skips-a-column", "last", columns("0..n - 1")),
            ("no-second-choice", "plain", swap("/* next column */", give_up)),
            ("one-based", "calls", calls("row + 1, col + 1")),
            ("column-first", "calls", calls("col, row")),
        ];
        bugs.extend(self.merged.map(|(from, to)| ("merged-diagonals", "plain", swap(from, to))));
        if exercise == "ex1" {
            // The first solution cannot tell this bug from a missing `row - col`.
            bugs.push((
                "no-diagonal-check",
                "plain",
                swap(&format!(" || {difference} || {sum}"), ""),
            ));
        } else {
            bugs.push(("right-to-left", "plain", columns("(0..n).rev()")));
            bugs.push((
                "does-not-stop",
                "plain",
                match looped {
                    true => swap("+= 1; return true;", "+= 1; return false;"),
                    false => swap("if true { return true; }", ""),
                },
            ));
        }
        if !self.unmark.is_empty() {
            let left = swap(&self.unmark.join(" "), "");
            bugs.push((
                "missing-remove",
                "unreported",
                changed(&left, "grader::remove(row, col);", ""),
            ));
            bugs.push(("missing-remove", "all", left));
        }
        if let [column, difference, sum] = self.unmark {
            bugs.extend(
                [("column", column), ("difference", difference), ("sum", sum)]
                    .map(|(name, line)| ("missing-remove", name, swap(line, ""))),
            );
        }
        match self.name {
            "bit-masks" => bugs.push((
                "missing-remove",
                "shared",
                swap("grader::place", "own = next; grader::place"),
            )),
            "cloned-state" => bugs.push((
                "missing-remove",
                "shared",
                swap("grader::place", "own = next.clone(); grader::place"),
            )),
            "three-sets" => {
                bugs.push(("removes-too-much", "clear", swap(self.unmark[2], "s.d2.clear();")))
            }
            "bool-arrays" => {
                bugs.push((
                    "removes-too-much",
                    "clear",
                    swap(self.unmark[0], "s.cols = [false; 32];"),
                ));
                bugs.push(("usize-underflow", "plain", swap("row + n - col", "row - col")));
                bugs.push((
                    "index-out-of-bounds",
                    "plain",
                    swap("s.d2[row + col]", "s.d2[..n][row + col]"),
                ));
            }
            "try-then-check" => {
                bugs.push(("attacks-itself", "plain", swap("(0..row)", "(0..=row)")))
            }
            _ => {}
        }
        bugs
    }
}
