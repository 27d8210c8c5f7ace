fn go(q: &[usize], n: usize) -> u64 {
    if q.len() == n {
        return 1;
    }
    (0..n)
        .filter(|&col| q.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != q.len() - r))
        .map(|col| go(&[q, &[col]].concat(), n))
        .filter(|&ways| ways > 0)
        .count() as u64
}

pub fn solve(n: usize) -> u64 {
    go(&[], n)
}
