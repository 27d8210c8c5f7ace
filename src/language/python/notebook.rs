//! A notebook's code cells, as the Python that IPython makes of them.

use serde::Deserialize;

use crate::model::part::{Joined, Part};

/// A notebook also stores its pictures and its outputs.
pub const MOST_BYTES: u64 = 16 << 20;
/// After these, the rest of a cell or of a line is still Python.
const PYTHON_MAGICS: [&str; 4] = ["time", "timeit", "capture", "prun"];
/// IPython takes these for magics even with no `%`.
const BARE_MAGICS: &str =
    "cat cd clear conda cp env load_ext ls matplotlib mkdir mv pip pwd rm run whos";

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

/// Each cell keeps all its lines.
pub fn code(text: &str) -> Option<Joined> {
    let notebook: Notebook = serde_json::from_str(text).ok()?;
    let mut joined = Joined::default();
    for (stored, cell) in notebook.cells.into_iter().zip(1..) {
        let source = match stored.source {
            Lines::Joined(text) => text,
            Lines::Apart(parts) => parts.concat(),
        };
        if stored.cell_type != "code" || source.trim().is_empty() {
            continue;
        }
        if let Some(file) = written_file(&source) {
            let part = Part { file: file.to_owned(), cell: Some(cell), ..Part::default() };
            let code = as_python(&source.replace(['\r', '\0'], ""));
            joined.push(part, &format!("# cell {cell}"), &code);
        }
    }
    Some(joined)
}

/// The Python file that a cell writes, or nothing if it only runs. `None` if it holds no Python.
fn written_file(cell: &str) -> Option<&str> {
    let Some(magic) = cell.trim_start().strip_prefix("%%") else { return Some("") };
    let mut words = magic.lines().next()?.split_whitespace();
    match words.next()? {
        "writefile" | "file" => {
            let file = words.last()?.trim_matches(['"', '\'']);
            file.ends_with(".py").then_some(file)
        }
        name => PYTHON_MAGICS.contains(&name).then_some(""),
    }
}

fn as_python(cell: &str) -> String {
    let mut filled = cell.lines().filter(|line| !line.trim().is_empty());
    // The indent of the first line is taken off them all.
    let shared = filled.next().map_or("", indent);
    let is_one_line = filled.next().is_none();
    let (mut lines, mut is_continued) = (Vec::new(), false);
    for line in cell.lines().map(|line| line.strip_prefix(shared).unwrap_or(line)) {
        let is_for_ipython = is_continued || is_command(line, is_one_line);
        lines.push(match timed(line.trim()) {
            _ if is_continued => String::new(),
            Some(code) => format!("{}{code}", indent(line)),
            None if is_for_ipython => format!("{}pass", indent(line)),
            None => line.to_owned(),
        });
        is_continued = is_for_ipython && timed(line.trim()).is_none() && line.ends_with('\\');
    }
    lines.join("\n")
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The statement in `%time statement`, which runs once. `%timeit` would only repeat it.
fn timed(code: &str) -> Option<&str> {
    code.strip_prefix("%time ").map(str::trim_start)
}

/// Whether a line is for IPython itself. One may also start with `%` or `!=` in the middle of an
/// expression.
fn is_command(line: &str, is_whole_cell: bool) -> bool {
    let code = line.trim();
    let is_escaped = |text: &str| {
        let magic = text.strip_prefix('%').is_some_and(|rest| {
            rest.starts_with(|c: char| c.is_alphabetic() || c == '%') && rest.len() > 2
        });
        magic || (text.starts_with('!') && !text.starts_with("!="))
    };
    let is_captured = code
        .split_once('=')
        .is_some_and(|(name, value)| is_word(name.trim()) && is_escaped(value.trim()));
    let is_help = code != code.trim_matches('?') && is_word(code.trim_matches('?'));
    is_escaped(code) || is_captured || is_help || is_bare_magic(line, is_whole_cell)
}

/// As `pip install tqdm` is, and `pip = 3` is not.
fn is_bare_magic(line: &str, is_whole_cell: bool) -> bool {
    let mut words = line.split(' ');
    let first = words.next();
    if !BARE_MAGICS.split(' ').any(|magic| Some(magic) == first) {
        return false;
    }
    match words.next() {
        None => is_whole_cell,
        Some("and" | "or" | "if" | "in" | "is" | "not" | "for" | "-" | "/" | "-=" | "/=") => false,
        Some(next) => next.starts_with(|c: char| c.is_alphabetic() || "-/.~".contains(c)),
    }
}

fn is_word(text: &str) -> bool {
    text.chars().all(|c| c.is_alphanumeric() || "_.".contains(c))
}
