//! Jupyter notebooks, graded as the Python in their cells.

use serde_json::{Value, json};

use crate::support::{Desk, changed, diagnoses, line_of, sample};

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
