//! A folder that is slow to choose from if a file is parsed for each that uses it.

/// The names and texts of two hundred attempts, and of the large module that each imports.
pub fn files() -> Vec<(String, String)> {
    let large = (0..12_000).map(|n| format!("def f{n}(a, b):\n    return a * {n} + b\n")).collect();
    let attempt =
        |n| (format!("attempt{n}.py"), format!("import large\ndef solve(n):\n    return {n}\n"));
    (0..200).map(attempt).chain([("large.py".to_owned(), large)]).collect()
}
