fn go(mut at: [usize; 16], row: usize, n: usize) -> bool {
    if row == n {
        return true;
    }
    for col in 0..n {
        if (0..row).any(|r| at[r] == col || at[r].abs_diff(col) == row - r) {
            continue;
        }
        at[row] = col;
        if go(at, row + 1, n) {
            return true;
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let at = [0; 16];
    if go(at, 0, n) {
        return Some(at[..n].to_vec());
    }
    None
}
