fn free(cols: &[usize], c: usize) -> bool {
    let r = cols.len();
    cols.iter().enumerate().all(|(i, &q)| q != c && q.abs_diff(c) != r - i)
}

fn walk(n: usize, cols: &mut Vec<usize>) -> bool {
    if cols.len() == n {
        return true;
    }
    for c in 0..n - 1 {
        if free(cols, c) {
            cols.push(c);
            if walk(n, cols) {
                return true;
            }
            cols.pop();
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut cols = vec![];
    walk(n, &mut cols).then(|| cols)
}
