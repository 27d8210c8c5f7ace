fn safe(board: &[usize], row: usize, col: usize) -> bool {
    for (r, &c) in board.iter().enumerate() {
        if r != row && (c == col || c.abs_diff(col) == r.abs_diff(row)) {
            return false;
        }
    }
    true
}

fn go(board: &mut Vec<usize>, row: usize) -> u64 {
    if row == board.len() {
        return 1;
    }
    let mut total = 0;
    for col in 0..board.len() {
        if safe(board, row, col) {
            board[row] = col;
            total += go(board, row + 1);
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    go(&mut vec![0; n], 0)
}
