pub fn solve(n: usize) -> usize {
    let mut level: Vec<Vec<usize>> = vec![vec![]];
    for row in 0..n {
        let mut next = Vec::new();
        for board in &level {
            for c in 0..n {
                if board.iter().enumerate().all(|(r, &q)| q != c && q.abs_diff(c) != row - r) {
                    next.push([&board[..], &[c]].concat());
                }
            }
        }
        level = next;
    }
    level.len()
}
