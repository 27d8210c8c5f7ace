fn go(q: &mut Vec<usize>, n: usize) -> bool {
    let row = q.len();
    if row == n {
        return true;
    }
    for col in 0..=n {
        if (0..row).all(|r| q[r] != col && q[r].abs_diff(col) != row - r) {
            q.push(col);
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
    if go(&mut q, n) { Some(q) } else { None }
}
