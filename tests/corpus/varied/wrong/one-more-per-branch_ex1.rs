fn branches(n: usize, q: &mut Vec<usize>) -> u64 {
    let row = q.len();
    if row == n {
        return 0;
    }
    let mut total = 0;
    for col in 0..n {
        if (0..row).all(|r| q[r] != col && q[r].abs_diff(col) != row - r) {
            q.push(col);
            total += 1 + branches(n, q);
            q.pop();
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    branches(n, &mut Vec::new())
}
