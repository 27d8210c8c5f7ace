//! Floats, letters, and the lists of a function in C.

use crate::support::{Desk, Run};

fn exercise(keys: &str) -> Desk {
    let desk = Desk::new();
    let usual =
        "format_version = 1\ntitle = 'T'\nstatement = 'Write `{signature}`.'\npoints = 10\n";
    desk.write("course/task/exercise.toml", format!("{usual}{keys}\n"));
    desk
}

fn submit(desk: &Desk, ending: &str, code: &str) -> Run {
    desk.submit(&format!("task.{ending}"), code, "--exercises course")
}

fn signature(desk: &Desk, language: &str) -> Run {
    desk.grade(&format!("show task --exercises course --language {language}"))
}

fn means() -> Desk {
    let desk = exercise(
        "returns = 'number'\nsteps = 'off'\nparameters = ['xs', 'scale']\n\
         case = [{ args = [[0.1, 0.2, 0.3], 1] }, { args = [[1, 3], 1.5] }, { args = [[-1e-7], 1e20] }]",
    );
    desk.write(
        "course/task/solution.py",
        "def solve(xs, scale):\n    return sum(xs) / len(xs) * scale\n",
    );
    desk.grade("verify --bless --exercises course").exits(0);
    desk
}

#[test]
fn arguments_and_answers_may_be_floats() {
    let desk = means();
    assert!(desk.read("course/task/exercise.toml").contains("answer = 3.0"));
    signature(&desk, "rust").says("fn solve(xs: Vec<f64>, scale: f64) -> f64").says("off by 1e-9");
    submit(&desk, "py", "def solve(xs, k):\n    return sum(x * k / len(xs) for x in xs[::-1])\n")
        .exits(0);
    submit(&desk, "py", "def solve(xs, k):\n    return sum(xs) // len(xs) * k\n")
        .exits(1)
        .says("Checked");
    submit(&desk, "py", "def solve(xs, k):\n    return float('nan')\n")
        .exits(1)
        .says("returns `nan`");
    submit(
        &desk,
        "rs",
        "fn solve(xs: &[f64], k: f64) -> f64 { xs.iter().sum::<f64>() * k / xs.len() as f64 }",
    )
    .exits(0);
    let c = "double solve(const double xs[], int n, double k) { double s = 0; while (n--) s += xs[n] * k; return s; }";
    submit(&desk, "c", c).exits(1);
    submit(&desk, "c", &c.replace("while", "k /= n; while")).exits(0);
    desk.grade("run task.c [1.5,2],2 --exercises course").exits(0).says("Answer: 3.5");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn so_they_may_in_cpp_and_java() {
    let desk = means();
    let cpp = "#include <vector>\ndouble solve(std::vector<double> xs, double k) { double s = 0; for (auto x : xs) s += x; return s * k / xs.size(); }";
    submit(&desk, "cpp", cpp).exits(0);
    for (list, size) in [("double[]", "length"), ("java.util.List<Double>", "size()")] {
        let body = format!("double s = 0; for (double x : xs) s += x; return s * k / xs.{size};");
        submit(
            &desk,
            "java",
            &format!("class Solution {{ static double solve({list} xs, double k) {{ {body} }} }}"),
        )
        .exits(0);
    }
}

#[test]
fn c_takes_a_list_as_a_pointer_and_a_length() {
    let desk = exercise(
        "returns = 'list'\nsteps = 'off'\nparameters = ['xs', 'least']\ncase = [\n\
         { args = [[5, 1, 7], 4], answer = [5, 7] }, { args = [[], 0], answer = 'none' }, { args = [[-3], -9], answer = [-3] }]",
    );
    signature(&desk, "c").says("int *solve(int *xs, int xs_length, int least, int *answer_length)");
    let solver = "#include <stdlib.h>\nint *solve(const int *xs, int n, int least, int *count) {\n\
                  int *kept = malloc(sizeof *kept * (n + 1));\n*count = 0;\n\
                  for (int i = 0; i < n; i++) if (xs[i] >= least) kept[(*count)++] = xs[i];\nreturn kept;\n}\n";
    submit(&desk, "c", solver).exits(0);
    submit(&desk, "c", &solver.replace("int *", "long long *").replace("int n", "size_t n"))
        .exits(0);
    submit(&desk, "c", &solver.replace("i = 0", "i = 1")).exits(1).says("task.c:5").says("Checked");
    for head in ["int xs, int n, int least, int *count", "int *xs, int least"] {
        submit(&desk, "c", &format!("int *solve({head}) {{ return 0; }}"))
            .exits(1)
            .says("int xs_length");
    }
    desk.grade("init repo --language c --exercises course").exits(0);
    desk.grade("submit repo/task.c").exits(1).says("NOT STARTED");
}

#[test]
fn c_takes_grids_words_and_truths() {
    let desk = exercise(
        "returns = 'value'\nsteps = 'off'\nparameters = ['grid', 'words', 'flip']\ncase = [\n\
         { args = [[[1, 2], [3]], ['가', 'ab'], true], answer = [[-3, -6], [-6]] },\n\
         { args = [[[], [4]], ['', 'x'], false], answer = [[], [4]] }]",
    );
    signature(&desk, "c").says("int **solve(int **grid, int grid_length, int *grid_lengths, char **words, int words_length, bool flip,");
    let solver = "#include <stdbool.h>\n#include <stdlib.h>\n#include <string.h>\n\
        int **solve(int **grid, int rows, int *cols, char **words, int n, bool flip, int *count, int **counts) {\n\
        int **out = malloc(sizeof *out * rows);\n*count = rows;\n*counts = cols;\nfor (int r = 0; r < n; r++) {\n\
        out[r] = malloc(sizeof **out * 9);\n\
        for (int c = 0; c < cols[r]; c++) out[r][c] = grid[r][c] * (int)strlen(words[r]) * (flip ? -1 : 1);\n}\nreturn out;\n}\n";
    submit(&desk, "c", solver).exits(0);
    submit(
        &desk,
        "c",
        &solver
            .replace("int **grid", "const int grid[][5]")
            .replace("char **words", "char words[][8]"),
    )
    .exits(0);

    let desk = exercise(
        "returns = 'value'\nsteps = 'off'\ncase = [{ args = ['ab'], answer = ['b'] }, { args = [''], answer = 'none' }]",
    );
    let words = "char **solve(char *s, int *n) { static char *w[1]; *n = 1; w[0] = s + 1; return *s ? w : 0; }";
    submit(&desk, "c", words).exits(0);
    let desk =
        exercise("returns = 'value'\nsteps = 'off'\ncase = [{ args = [[[[1]]]], answer = 1 }]");
    submit(&desk, "c", "int solve(int n) { return 1; }").exits(1).says("Write it in C++");
}

#[test]
fn a_piece_may_be_a_letter() {
    let desk = exercise(
        "returns = 'number'\nsteps = 'legal'\nrules = 'rules.py'\npuzzle.piece = ['position', 'letter']\n\
         case = [{ args = ['abc'] }, { args = ['acfx'] }, { args = ['가나'] }]",
    );
    desk.write(
        "course/task/rules.py",
        "def conflict(args, pieces, piece):\n    assert piece[1] in args[0]\n    \
         if pieces and piece[1] <= pieces[-1][1]:\n        return f'{piece[1]} does not come after {pieces[-1][1]}.'\n",
    );
    let solution = "import grader\ndef solve(letters, start=0, depth=0):\n    found = 1\n    \
        for at in range(start, len(letters)):\n        grader.place(depth, letters[at])\n        \
        found += solve(letters, at + 1, depth + 1)\n        grader.remove(depth, letters[at])\n    return found\n";
    desk.write("course/task/solution.py", solution);
    desk.grade("verify --bless --exercises course").exits(0);
    assert!(desk.read("course/task/exercise.toml").contains("letters = [false, true]"));
    let rust = "fn go(letters: &[char], depth: usize) -> u64 {\nlet mut found = 1;\nfor (at, letter) in letters.iter().enumerate() {\n\
        grader::place(depth, letter);\nfound += go(&letters[at + 1..], depth + 1);\ngrader::remove(depth, letter);\n}\nfound\n}\n\
        fn solve(letters: &str) -> u64 { go(&Vec::from_iter(letters.chars()), 0) }\n";
    submit(&desk, "rs", rust).exits(0);
    submit(&desk, "py", &solution.replace("at + 1, depth", "start + 1, depth"))
        .exits(1)
        .says("places (position 1, letter 'b')")
        .says("+ place position 1, letter 'b'")
        .says("b does not come after b.");
}
