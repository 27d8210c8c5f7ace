fn go(q: &mut Vec<usize>, row: usize, n: usize, placed: &mut u64) -> bool {
    if row == n {
        return true;
    }
    for col in 0..n {
        if q.iter().enumerate().any(|(r, &c)| c == col || c.abs_diff(col) == row.abs_diff(r)) {
            continue;
        }
        q.push(col);
        *placed += 1;
        if go(q, row + 1, n, placed) {
            return true;
        }
        q.clear();
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut placed = 0;
    go(&mut Vec::new(), 0, n, &mut placed);
    placed
}
