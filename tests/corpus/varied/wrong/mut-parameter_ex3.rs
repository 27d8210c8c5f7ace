fn go(q: &mut Vec<usize>, n: usize, mut placed: u64) -> bool {
    let row = q.len();
    if row == n {
        return true;
    }
    for col in 0..n {
        if (0..row).any(|r| q[r] == col || q[r].abs_diff(col) == row - r) {
            continue;
        }
        q.push(col);
        placed += 1;
        if go(q, n, placed) {
            return true;
        }
        q.pop();
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let placed = 0;
    go(&mut Vec::new(), n, placed);
    placed
}
