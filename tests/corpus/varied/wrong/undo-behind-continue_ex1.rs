fn clash(q: &[usize]) -> bool {
    let row = q.len() - 1;
    (0..row).any(|r| q[r] == q[row] || q[r].abs_diff(q[row]) == row - r)
}

fn go(q: &mut Vec<usize>, n: usize) -> u64 {
    if q.len() >= n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        q.push(col);
        if clash(q) {
            continue;
        }
        total += go(q, n);
        q.pop();
    }
    total
}

pub fn solve(n: usize) -> u64 {
    go(&mut Vec::new(), n)
}
