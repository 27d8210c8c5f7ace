fn is_safe(board: &Vec<i32>, row: usize, col: i32) -> bool {
    for r in 0..board.len() {
        let dr = (row as i32 - r as i32).abs();
        if board[r] == col || (board[r] - col).abs() == dr {
            return false;
        }
    }
    true
}

fn go(board: &mut Vec<i32>, row: usize, count: &mut usize) -> bool {
    let n = board.len();
    if row == n {
        return true;
    }
    for col in 0..=n as i32 {
        if is_safe(board, row, col) {
            board[row] = col;
            *count += 1;
            if go(board, row + 1, count) {
                return true;
            }
            board[row] = 0;
        }
    }
    false
}

pub fn solve(n: usize) -> usize {
    let mut board = vec![0; n];
    let mut count = 0;
    go(&mut board, 0, &mut count);
    count
}
