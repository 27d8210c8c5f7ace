fn safe(b: &[Vec<bool>], row: usize, col: usize) -> bool {
    let n = b.len();
    for k in 1..=row {
        if b[col][row - k] {
            return false;
        }
        if col >= k && b[row - k][col - k] {
            return false;
        }
        if col + k < n && b[row - k][col + k] {
            return false;
        }
    }
    true
}

fn go(b: &mut Vec<Vec<bool>>, row: usize) -> bool {
    if row == b.len() {
        return true;
    }
    for col in 0..b.len() {
        if safe(b, row, col) {
            b[row][col] = true;
            if go(b, row + 1) {
                return true;
            }
            b[row][col] = false;
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut b = vec![vec![false; n]; n];
    go(&mut b, 0).then(|| b.iter().map(|row| row.iter().position(|&q| q).unwrap()).collect())
}
