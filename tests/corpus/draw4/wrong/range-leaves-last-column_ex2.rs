fn clash(queens: &[usize], col: usize) -> bool {
    let row = queens.len();
    queens
        .iter()
        .enumerate()
        .any(|(r, &c)| c == col || c.abs_diff(col) == row - r)
}

fn extend(queens: &mut Vec<usize>, n: usize) -> bool {
    if queens.len() == n {
        return true;
    }
    for col in 0..n - 1 {
        if clash(queens, col) {
            continue;
        }
        queens.push(col);
        if extend(queens, n) {
            return true;
        }
        queens.pop();
    }
    false
}

fn solve(n: usize) -> Option<Vec<usize>> {
    let mut queens = Vec::new();
    if extend(&mut queens, n) {
        Some(queens)
    } else {
        None
    }
}
