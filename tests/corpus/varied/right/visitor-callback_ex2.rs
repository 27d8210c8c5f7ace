use std::ops::ControlFlow;

fn each_solution(n: usize, board: &mut Vec<usize>, visit: &mut dyn FnMut(&[usize]) -> ControlFlow<Vec<usize>>) -> ControlFlow<Vec<usize>> {
    if board.len() == n {
        return visit(board);
    }
    (0..n).try_for_each(|c| {
        if board.iter().rev().zip(1..).any(|(&q, d)| q == c || q.abs_diff(c) == d) {
            return ControlFlow::Continue(());
        }
        board.push(c);
        each_solution(n, board, visit)?;
        board.pop();
        ControlFlow::Continue(())
    })
}

fn solve(n: usize) -> Option<Vec<usize>> {
    match each_solution(n, &mut vec![], &mut |b| ControlFlow::Break(b.to_vec())) {
        ControlFlow::Break(board) => Some(board),
        ControlFlow::Continue(()) => None,
    }
}
