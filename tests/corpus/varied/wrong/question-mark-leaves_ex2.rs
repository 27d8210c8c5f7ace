fn first(n: usize, board: Vec<usize>) -> Option<Vec<usize>> {
    let row = board.len();
    if row == n {
        return Some(board);
    }
    for col in 0..n {
        let safe = board.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r);
        if safe {
            let mut next = board.clone();
            next.push(col);
            let done = first(n, next)?;
            return Some(done);
        }
    }
    None
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    first(n, Vec::new())
}
