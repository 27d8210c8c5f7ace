fn next(n: usize, mut q: Vec<usize>) -> Option<Vec<usize>> {
    let row = q.len();
    if row == n {
        return Some(q);
    }
    for col in 0..n {
        if q.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            q.push(col);
            return next(n, q);
        }
    }
    None
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    next(n, Vec::new())
}
