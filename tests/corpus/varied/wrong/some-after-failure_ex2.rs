fn fits(board: &[usize], row: usize, col: usize) -> bool {
    for r in 0..row {
        if board[r] == col || board[r].abs_diff(col) == row - r {
            return false;
        }
    }
    true
}

fn search(board: &mut [usize], row: usize) -> bool {
    if row == board.len() {
        return true;
    }
    for col in 0..board.len() {
        if fits(board, row, col) {
            board[row] = col;
            if search(board, row + 1) {
                return true;
            }
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut board = vec![0; n];
    search(&mut board, 0);
    Some(board)
}
