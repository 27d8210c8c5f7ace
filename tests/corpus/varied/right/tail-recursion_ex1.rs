fn count(n: usize, board: &[usize], col: usize) -> u64 {
    if board.len() == n {
        1
    } else if col == n {
        0
    } else if board.iter().rev().zip(1..).any(|(&q, d)| q == col || q.abs_diff(col) == d) {
        count(n, board, col + 1)
    } else {
        count(n, &[board, &[col]].concat(), 0) + count(n, board, col + 1)
    }
}

fn solve(n: usize) -> u64 {
    count(n, &[], 0)
}
