//! Files that are cheap to write and could be dear to read. Each grows in one way.

/// A file's name, and its text with some part there so many times.
pub type Tangle = (&'static str, fn(usize) -> String);

pub const TANGLES: [Tangle; 10] = [
    ("chain.py", |n| format!("def solve(n):\n    return a{}\n", ".b()".repeat(n))),
    ("chain.rs", |n| format!("fn solve(n: usize) -> u64 {{ a{} }}", ".b()".repeat(n))),
    ("chain.java", |n| {
        format!("class A {{ int solve(int n) {{ return a{}; }} }}", ".b()".repeat(n))
    }),
    ("functions.rs", |n| format!("{}{}", "fn a(){a();".repeat(n), "}".repeat(n))),
    ("calls.py", |n| {
        format!(
            "def solve(n):\n    for c in n:\n        {}n{}\n",
            "solve(".repeat(n),
            ")".repeat(n)
        )
    }),
    ("statements.py", |n| {
        format!(
            "def solve(n):\n    for c in n:\n{}",
            "        a[c] = solve(c) if c else 0\n".repeat(n)
        )
    }),
    ("indices.cpp", |n| {
        format!("int solve(int n) {{ return {}n{}; }}", "a[".repeat(n), "]".repeat(n))
    }),
    ("lambdas.cpp", |n| {
        format!(
            "int solve(int n) {{ {}{} }}",
            "auto f = [&](auto f) { f(f);".repeat(n),
            "};".repeat(n)
        )
    }),
    ("tests.java", |n| {
        format!(
            "class A {{ int solve(int n) {{ while (n > 0) if (a{}) solve(n); }} }}",
            " && b[n] < 1".repeat(n)
        )
    }),
    ("brackets.cpp", |n| "({[<".repeat(n)),
];
