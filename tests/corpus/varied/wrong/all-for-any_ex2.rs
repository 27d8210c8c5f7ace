fn attacked(queens: &[usize], col: usize) -> bool {
    let row = queens.len();
    row > 0 && queens.iter().enumerate().all(|(r, &c)| c == col || c.abs_diff(col) == row - r)
}

fn extend(n: usize, queens: &mut Vec<usize>) -> bool {
    if queens.len() == n {
        return true;
    }
    for col in 0..n {
        if attacked(queens, col) {
            continue;
        }
        queens.push(col);
        if extend(n, queens) {
            return true;
        }
        queens.pop();
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut queens = Vec::new();
    extend(n, &mut queens).then_some(queens)
}
