macro_rules! each_safe {
    ($c:ident in $board:expr, $n:expr => $body:block) => {
        for $c in 0..$n {
            if $board.iter().rev().enumerate().all(|(d, &q)| q != $c && q.abs_diff($c) != d + 1) $body
        }
    };
}

fn count(board: &mut Vec<usize>, n: usize) -> u64 {
    if board.len() == n {
        return 1;
    }
    let mut total = 0;
    each_safe!(c in board, n => {
        board.push(c);
        total += count(board, n);
        board.pop();
    });
    total
}

fn solve(n: usize) -> u64 {
    count(&mut Vec::new(), n)
}
