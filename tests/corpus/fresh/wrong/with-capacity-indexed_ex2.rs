fn ok(board: &Vec<usize>, row: usize, col: usize) -> bool {
    for r in 0..row {
        if board[r] == col || board[r].abs_diff(col) == row - r {
            return false;
        }
    }
    true
}

fn put(board: &mut Vec<usize>, row: usize, n: usize) -> bool {
    if row == n {
        return true;
    }
    for col in 0..n {
        if ok(board, row, col) {
            board[row] = col;
            if put(board, row + 1, n) {
                return true;
            }
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut board = Vec::with_capacity(n);
    if put(&mut board, 0, n) { Some(board) } else { None }
}
