fn count(row: usize, board: &mut Vec<usize>) -> u64 {
    let n = board.len();
    if row == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        if (0..row).all(|r| board[r] != col && board[r].abs_diff(col) != row - r) {
            board[row] = col;
            grader::place(row, col);
            total += count(row, board);
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    count(0, &mut vec![0; n])
}
