//! Jupyter notebooks, graded as the Python in their cells.

use serde_json::{Value, json};

use crate::support::{Desk, changed, corpus, diagnoses, line_of, notes, sample};

fn notebook(solver: &str) -> String {
    let code = |text: &str| {
        let shown = json!([{ "output_type": "stream", "text": ["113"] }]);
        json!({ "cell_type": "code", "source": Vec::from_iter(text.split_inclusive('\n')), "outputs": shown })
    };
    let cells = [
        json!({ "cell_type": "markdown", "source": "# 과제 3\ndef solve(" }),
        code("!pip install numpy\n%matplotlib inline\nlen?"),
        code("%%bash\nls -l"),
        code(solver),
        code("%%time\nsolve(4)"),
    ];
    json!({ "nbformat": 4, "cells": cells }).to_string()
}

#[test]
fn the_code_cells_are_graded_and_the_rest_is_passed_over() {
    let desk = Desk::new();
    let report = desk.report("ex3.ipynb", notebook(&sample("ex3/accepted/no-calls.py")));
    assert_eq!(report["score"], 10);
    desk.submit("ex3.ipynb", notebook("def solve(n): return 0"), "").exits(1);
}

#[test]
fn a_line_is_given_by_its_cell() {
    let text = sample("ex3/bugs/one-diagonal.py");
    let desk = Desk::new();
    let plain: Value = desk.report("ex3.py", &text);
    assert_eq!(diagnoses(&desk.report("ex3.ipynb", notebook(&text))), ["one-diagonal"]);
    desk.grade("submit ex3.ipynb")
        .says(&format!("ex3.ipynb, cell 4, line {}", plain["causes"][0]["line"]));
    let broken = changed(&text, "def solve(n", "def solve((n");
    desk.submit("ex3.ipynb", notebook(&broken), "")
        .says(&format!("cell 4, line {}", line_of(&text, "def solve")));
}

#[test]
fn a_damaged_notebook_is_told_so() {
    let whole = notebook("pass");
    Desk::new().submit("ex3.ipynb", &whole[..whole.len() / 2], "").exits(2).says("notebook");
}

const WAYS: &str = "def ways(n, at=()):
    if len(at) == n:
        return 1
    total = 0
    for c in range(n):
        if all(c != q and abs(c - q) != len(at) - r for r, q in enumerate(at)):
            total += ways(n, at + (c,))
    return total
";
const SOLVE: &str = "def solve(n):\n    return ways(n)";
const RUN: &str = "n = int(input())\nprint(ways(n))";

fn of_cells(cells: &[&str]) -> String {
    let cell = |text: &&str| json!({ "cell_type": "code", "source": text });
    json!({ "nbformat": 4, "cells": Vec::from_iter(cells.iter().map(cell)) }).to_string()
}

#[test]
fn a_notebook_is_read_as_ipython_reads_it() {
    let desk = Desk::new();
    let wrong = changed(WAYS, "abs(c - q)", "c - q");
    let (written, indented) =
        (format!("%%writefile queens.py\n{WAYS}"), textwrap::indent(WAYS, "  "));
    let endless = "def ways(n):\n    for _ in range(10**9): pass";
    for cells in [
        &["pip install tqdm", "cd /content", "ls", "!pip install a \\\n  b-c \\\n  d", WAYS, RUN][..],
        &[&indented, " n = int(input())\n %time print(ways(n))"],
        &[&written, "import queens\nqueens.ways(int(input()))"],
        &[&written, "from queens import ways", SOLVE],
        &["import sys\ninput = sys.stdin.readline", WAYS, "n = int(input())", "ways(n)"],
        &[WAYS, "print(ways(4))", RUN, "input('Press Enter')"],
        &[&wrong, RUN, WAYS, RUN],
        &[endless, RUN, WAYS, RUN],
        &["n = int(input())", &wrong, "print(ways(n))", WAYS, "print(ways(n))"],
    ] {
        let report = desk.report("ex1.ipynb", of_cells(cells));
        assert_eq!(report["verdict"], "pass", "{cells:?}\n{report:#}");
        assert!(!notes(&report).contains(&"passed-over"), "{cells:?}\n{report:#}");
    }
    let report = desk.report("ex1.ipynb", of_cells(&[WAYS, RUN, &wrong, RUN]));
    assert_eq!(diagnoses(&report), ["one-diagonal"]);
    desk.grade("submit ex1.ipynb").says("cell 3, line 6");
}

#[test]
fn a_cell_that_fails_is_passed_over_unless_it_is_needed() {
    let desk = Desk::new();
    for ending in [SOLVE, RUN] {
        let submit =
            |cells: &[&str]| desk.submit("ex1.ipynb", of_cells(&[cells, &[ending]].concat()), "");
        for scratch in ["x = (1,\n", "print(nothing)", "import no_such_thing, math\nmath.pi"] {
            submit(&[scratch, WAYS]).exits(0).says("The code at cell 1, line 1 does not run");
        }
        submit(&["pass", &changed(WAYS, "n:\n", "n\n")])
            .says("COMPILE ERROR")
            .says("cell 2, line 2");
        let uses = changed(WAYS, "abs(", "np.abs(");
        submit(&["import no_such_thing as np", &uses])
            .exits(1)
            .says("crashed: ModuleNotFoundError");
        let misspelt = changed(WAYS, "abs(", "asb(");
        submit(&["import no_such_thing", &misspelt])
            .exits(1)
            .says("crashed: NameError: name 'asb'");
    }
    let broken = of_cells(&[WAYS, "def solve(n)\n    return ways(n)"]);
    desk.submit("ex1.ipynb", broken, "").says("COMPILE ERROR").says("cell 2, line 1");
}

#[test]
fn a_cell_that_was_passed_over_is_not_blamed_for_a_silence() {
    let cells = ["import no_such_thing", &corpus("forms/right/silent-when-none_ex2.py"), "x = ("];
    Desk::new().submit("ex2.ipynb", of_cells(&cells), "").exits(0);
}

#[test]
fn a_notebook_may_import_a_file_beside_it() {
    let desk = Desk::new();
    let part = |name| corpus(&format!("forms/right/sibling_ex2.py/{name}.py"));
    desk.write("ex2/work.ipynb", of_cells(&["pass", &part("solver")]));
    desk.write("ex2/rules.py", part("rules"));
    desk.grade("submit ex2").exits(0);
    desk.edit("ex2/rules.py", "abs(c - col)", "c - col");
    desk.grade("submit ex2").says("ex2/rules.py:4");
    desk.write("ex2/rules.py", part("rules"));
    desk.edit("ex2/work.ipynb", "range(n)", "range(1, n)");
    desk.grade("submit ex2").says("work.ipynb, cell 2, line 7");
}
