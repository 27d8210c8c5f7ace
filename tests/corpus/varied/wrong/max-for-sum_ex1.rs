fn go(q: &mut Vec<usize>, n: usize) -> u64 {
    let row = q.len();
    if row == n {
        return 1;
    }
    let mut best = 0;
    for col in 0..n {
        if (0..row).all(|r| q[r] != col && q[r].abs_diff(col) != row - r) {
            q.push(col);
            best = best.max(go(q, n));
            q.pop();
        }
    }
    best
}

pub fn solve(n: usize) -> u64 {
    go(&mut Vec::new(), n)
}
