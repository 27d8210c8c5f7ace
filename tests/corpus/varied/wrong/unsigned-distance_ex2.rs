fn safe(queens: &Vec<usize>, col: usize) -> bool {
    let row = queens.len();
    for r in 0..row {
        if queens[r] == col || queens[r] - col == row - r || col - queens[r] == row - r {
            return false;
        }
    }
    true
}

fn fill(queens: &mut Vec<usize>, n: usize) -> bool {
    if queens.len() == n {
        return true;
    }
    for col in 0..n {
        if safe(queens, col) {
            queens.push(col);
            if fill(queens, n) {
                return true;
            }
            queens.pop();
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut queens = vec![];
    if fill(&mut queens, n) { Some(queens) } else { None }
}
