fn find(n: usize, rows: &mut Vec<usize>) -> Option<Vec<usize>> {
    let r = rows.len();
    if r == n {
        return Some(rows.clone());
    }
    for c in 0..n {
        if (0..r).any(|i| rows[i] == c || rows[i].abs_diff(c) == r - i) {
            continue;
        }
        rows.push(c);
        find(n, rows);
        rows.pop();
    }
    None
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    find(n, &mut Vec::new())
}
