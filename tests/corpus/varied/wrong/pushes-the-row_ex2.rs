fn go(q: &mut Vec<usize>, n: usize) -> bool {
    let row = q.len();
    if row == n {
        return true;
    }
    for col in 0..n {
        if q.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            q.push(row);
            if go(q, n) {
                return true;
            }
            q.pop();
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut q = Vec::new();
    go(&mut q, n).then_some(q)
}
