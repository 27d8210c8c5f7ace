fn count(depth: usize, start: usize, n: usize) -> u64 {
    let mut total = 1;
    for choice in start..n {
        grader::place(depth, choice);
        total += count(depth + 1, choice + 1, n);
        grader::remove(depth, choice);
    }
    total
}

pub fn solve(n: usize) -> u64 {
    count(0, 0, n)
}
