fn count(n: usize, q: &mut Vec<usize>) -> u64 {
    let row = q.len();
    if row == n {
        return 1;
    }
    let end = if row == 0 { n / 2 } else { n };
    let mut total = 0;
    for col in 0..end {
        if q.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            q.push(col);
            total += count(n, q);
            q.pop();
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    count(n, &mut Vec::new())
}
