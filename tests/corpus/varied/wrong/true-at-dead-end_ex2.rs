fn fill(n: usize, cols: &mut Vec<usize>) -> bool {
    let row = cols.len();
    if row == n {
        return true;
    }
    for col in 0..n {
        if (0..row).all(|r| cols[r] != col && cols[r].abs_diff(col) != row - r) {
            cols.push(col);
            if fill(n, cols) {
                return true;
            }
            cols.pop();
        }
    }
    true
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut cols = Vec::new();
    fill(n, &mut cols).then_some(cols)
}
