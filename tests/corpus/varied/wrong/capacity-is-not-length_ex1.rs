fn count(board: &mut Vec<i32>, row: usize, n: usize) -> u64 {
    if row == n {
        return 1;
    }
    let mut sum = 0;
    for col in 0..n as i32 {
        if (0..row).all(|r| board[r] != col && (board[r] - col).abs() != (row - r) as i32) {
            board[row] = col;
            sum += count(board, row + 1, n);
        }
    }
    sum
}

pub fn solve(n: usize) -> u64 {
    let mut board = Vec::with_capacity(n);
    count(&mut board, 0, n)
}
