//! A notebook's code cells, in order, as one Python file.

use serde::Deserialize;

use crate::model::report::Cell;

/// A notebook also stores its pictures and its outputs.
pub const MOST_BYTES: u64 = 16 << 20;
/// After these, the rest of a cell is still Python.
const PYTHON_CELL_MAGICS: [&str; 4] = ["time", "timeit", "capture", "prun"];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<StoredCell>,
}

#[derive(Deserialize)]
struct StoredCell {
    cell_type: String,
    source: Lines,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Joined(String),
    Apart(Vec<String>),
}

pub fn is_notebook(name: &str) -> bool {
    name.to_lowercase().rsplit(['/', '\\']).next().is_some_and(|name| name.contains(".ipynb"))
}

/// Each cell follows a comment that names it, and keeps all its lines.
pub fn code(text: &str) -> Option<(String, Vec<Cell>)> {
    let notebook: Notebook = serde_json::from_str(text).ok()?;
    let (mut lines, mut cells) = (Vec::new(), Vec::new());
    for (stored, cell) in notebook.cells.into_iter().zip(1..) {
        let source = match stored.source {
            Lines::Joined(text) => text,
            Lines::Apart(parts) => parts.concat(),
        };
        let magic =
            source.trim_start().strip_prefix("%%").and_then(|rest| rest.split_whitespace().next());
        if stored.cell_type == "code"
            && magic.is_none_or(|magic| PYTHON_CELL_MAGICS.contains(&magic))
            && !source.trim().is_empty()
        {
            lines.push(format!("# cell {cell}"));
            cells.push(Cell { cell, first_line: lines.len() as u32 + 1 });
            lines.extend(source.lines().map(as_python));
        }
    }
    Some((lines.join("\n") + "\n", cells))
}

/// A line for IPython itself does nothing. A line may also start with `%` or `!=` in the middle of
/// an expression.
fn as_python(line: &str) -> String {
    let code = line.trim();
    let is_command = |text: &str| {
        let magic = text.strip_prefix('%').is_some_and(|rest| {
            rest.starts_with(|c: char| c.is_alphabetic() || c == '%') && rest.len() > 2
        });
        magic || (text.starts_with('!') && !text.starts_with("!="))
    };
    let is_captured = code
        .split_once('=')
        .is_some_and(|(name, value)| is_word(name.trim()) && is_command(value.trim()));
    let is_help = code != code.trim_matches('?') && is_word(code.trim_matches('?'));
    if is_command(code) || is_captured || is_help {
        return format!("{}pass", &line[..line.len() - line.trim_start().len()]);
    }
    line.replace(['\r', '\0'], "")
}

fn is_word(text: &str) -> bool {
    text.chars().all(|c| c.is_alphanumeric() || "_.".contains(c))
}
