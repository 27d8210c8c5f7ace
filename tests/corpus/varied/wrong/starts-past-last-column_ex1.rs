fn go(q: &mut Vec<usize>, from: usize, n: usize) -> u64 {
    let row = q.len();
    if row == n {
        return 1;
    }
    let mut total = 0;
    for col in from..n {
        if (0..row).all(|r| q[r] != col && q[r].abs_diff(col) != row - r) {
            q.push(col);
            total += go(q, col + 1, n);
            q.pop();
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    go(&mut Vec::new(), 0, n)
}
