use std::collections::VecDeque;

fn solve(n: usize) -> Option<Vec<usize>> {
    let mut open = VecDeque::from([Vec::<usize>::new()]);
    while let Some(board) = open.pop_front() {
        if board.len() == n {
            return Some(board);
        }
        for c in (0..n).rev() {
            if board.iter().rev().zip(1..).all(|(&q, d)| q != c && q.abs_diff(c) != d) {
                let mut longer = board.clone();
                longer.push(c);
                open.push_front(longer);
            }
        }
    }
    None
}
