fn go(row: usize, n: usize, cols: &Vec<bool>, q: &mut Vec<usize>) -> u64 {
    if row == n {
        return 1;
    }
    let mut total = 0;
    for c in 0..n {
        if cols[c] || (0..row).any(|r| q[r].abs_diff(c) == row - r) {
            continue;
        }
        let mut next = cols.clone();
        next[c] = true;
        q.push(c);
        total += go(row + 1, n, cols, q);
        q.pop();
    }
    total
}

pub fn solve(n: usize) -> u64 {
    go(0, n, &vec![false; n], &mut Vec::new())
}
