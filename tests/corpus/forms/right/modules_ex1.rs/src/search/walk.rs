use crate::board::Board;

pub fn count(board: &mut Board, n: usize) -> u64 {
    if board.cols.len() == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        if board.allows(col) {
            board.cols.push(col);
            total += count(board, n);
            board.cols.pop();
        }
    }
    total
}
