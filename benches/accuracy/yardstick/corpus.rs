//! The solvers, and what is known of each.

use std::fs;
use std::path::{Path, PathBuf};

use super::solvers::{STYLES, without_calls};
use super::source::Language;
use super::{drawn, slips};

const EXERCISES: [&str; 3] = ["ex1", "ex2", "ex3"];

#[derive(Clone)]
pub struct Solver {
    pub set: String,
    /// Its file's name.
    pub name: String,
    pub exercise: String,
    /// `None` for the built-in course.
    pub course: Option<PathBuf>,
    pub text: String,
    /// Where it is, if it is a project of several files. It then has no text.
    pub folder: Option<PathBuf>,
    pub truth: Truth,
    /// The lines of which one has to change. Empty if they are not known.
    pub lines: Vec<u64>,
    /// The diagnoses that it should get. Empty if they are not known.
    pub names: Vec<String>,
    pub is_respelt: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Truth {
    Right,
    Wrong,
    /// Changed by a script. It is wrong if it runs and gives a wrong answer.
    Slip,
}

impl Solver {
    /// The exercise is the one that the name ends in, or else the first.
    fn new(set: &str, name: String, text: String, truth: Truth) -> Self {
        let is_named = |id: &&str| name.contains(&format!("{id}."));
        let exercise = EXERCISES.into_iter().find(is_named).unwrap_or(EXERCISES[0]).into();
        let (lines, names) = Default::default();
        Self {
            set: set.into(),
            name,
            exercise,
            course: None,
            text,
            folder: None,
            truth,
            lines,
            names,
            is_respelt: true,
        }
    }

    pub fn title(&self) -> String {
        format!("{}/{}", self.set, self.name)
    }
}

pub fn checked_in() -> Result<Vec<Solver>, String> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut all = Vec::new();
    for folder in entries(&project.join("tests/corpus"))? {
        all.extend(labelled(&folder)?);
    }
    for folder in ["observed", "calls", "cpp", "java"] {
        all.extend(files("usual", &project.join("tests/solvers").join(folder), Truth::Right)?);
    }
    for id in EXERCISES {
        all.extend(samples(&project.join("exercises").join(id), id)?);
        all.extend(generated(id));
    }
    let is_plain = |solver: &&Solver| solver.set == "usual" || solver.name.starts_with("mended-");
    let slipped: Vec<Solver> = all.iter().filter(is_plain).flat_map(slips::of).collect();
    Ok([all, slipped].concat())
}

/// A folder with `right/` and `wrong/`, and perhaps `labels.tsv`.
pub fn labelled(folder: &Path) -> Result<Vec<Solver>, String> {
    let set = folder.file_name().unwrap_or_default().to_string_lossy();
    let mut all = files(&set, &folder.join("right"), Truth::Right)?;
    all.extend(files(&set, &folder.join("wrong"), Truth::Wrong)?);
    if all.is_empty() {
        return Err(format!("{} has no solvers in right/ or wrong/", folder.display()));
    }
    all.iter_mut().for_each(|solver| find_puzzle(solver, folder));
    let labels = folder.join("labels.tsv");
    let rows = if labels.exists() { read(&labels)? } else { String::new() };
    for row in rows.lines().skip(1) {
        label(&mut all, row).map_err(|problem| format!("{}: {problem}", labels.display()))?;
    }
    Ok(all)
}

/// A name may end in an exercise of the set's own `course`, or of the example course.
fn find_puzzle(solver: &mut Solver, set: &Path) {
    let stem = solver.name.rsplit_once('.').unwrap_or_default().0;
    let Some((_, id)) = stem.rsplit_once('_') else { return };
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/example-course");
    if let Some(course) =
        [set.join("course"), examples].into_iter().find(|course| course.join(id).is_dir())
    {
        (solver.exercise, solver.course) = (id.to_owned(), std::path::absolute(course).ok());
        // The respellings know the names and the shapes of a queens solver.
        solver.is_respelt = false;
    }
}

fn label(solvers: &mut [Solver], row: &str) -> Result<(), String> {
    let mut cells = row.split('\t');
    let name = cells.next().unwrap_or_default();
    let is_meant = |solver: &&mut Solver| solver.name == name && solver.truth == Truth::Wrong;
    let solver = solvers.iter_mut().find(is_meant).ok_or(format!("`{name}` is not in wrong/"))?;
    let mut list = || cells.next().unwrap_or_default().split_terminator(',').map(str::trim);
    let line = |text: &str| text.parse().map_err(|_| format!("`{text}` is not a line number"));
    solver.lines = list().map(line).collect::<Result<_, _>>()?;
    solver.names = list().map(String::from).collect();
    Ok(())
}

/// An exercise's own samples. A wrong one is named after its diagnoses.
fn samples(folder: &Path, id: &str) -> Result<Vec<Solver>, String> {
    let mut all = files("samples", &folder.join("accepted"), Truth::Right)?;
    all.extend(files("samples", &folder.join("bugs"), Truth::Wrong)?);
    for solver in &mut all {
        let ids = solver.name.split('.').next().unwrap_or_default();
        if solver.truth == Truth::Wrong && ids != "unnamed" {
            solver.names = ids.split('+').map(String::from).collect();
        }
        (solver.name, solver.exercise) = (format!("{id}-{}", solver.name), id.into());
    }
    Ok(all)
}

/// Ten styles, right and with each bug. They are much alike, so few of the wrong are respelt.
fn generated(id: &str) -> Vec<Solver> {
    let mut all = Vec::new();
    for style in STYLES {
        let solver = |variant: &str, text: String, fault: Option<&str>| {
            let name = format!("{}.{variant}_{id}.rs", style.name);
            let truth = if fault.is_some() { Truth::Wrong } else { Truth::Right };
            Solver {
                names: Vec::from_iter(fault.map(String::from)),
                is_respelt: drawn(&name).is_multiple_of(10),
                ..Solver::new("generated", name, text, truth)
            }
        };
        let (text, fault) =
            (style.solver(id), if id == "ex3" { style.exact_fault() } else { None });
        if fault.is_none() {
            all.push(solver("no-calls", without_calls(&text), None));
            let bugs = style.bugs(id).into_iter();
            all.extend(
                bugs.map(|(bug, kind, text)| solver(&format!("{bug}.{kind}"), text, Some(bug))),
            );
        }
        all.push(solver("calls", text, fault));
    }
    all
}

fn files(set: &str, folder: &Path, truth: Truth) -> Result<Vec<Solver>, String> {
    let mut all = Vec::new();
    for path in if folder.is_dir() { entries(folder)? } else { Vec::new() } {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if Language::of(&name).is_none() {
            continue;
        }
        let folder = std::path::absolute(&path).ok().filter(|path| path.is_dir());
        let text = if folder.is_some() { String::new() } else { read(&path)? };
        let is_respelt = folder.is_none() && !name.ends_with(".ipynb");
        all.push(Solver { folder, is_respelt, ..Solver::new(set, name, text, truth) });
    }
    Ok(all)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

fn read(path: &Path) -> Result<String, String> {
    let bytes = fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
