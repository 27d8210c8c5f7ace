fn safe(_board: &[usize], _col: usize) -> bool {
    true
}

fn count(n: usize, board: &mut Vec<usize>) -> usize {
    if board.len() == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        if safe(board, col) {
            board.push(col);
            total += count(n, board);
            board.pop();
        }
    }
    total
}

pub fn solve(n: usize) -> usize {
    count(n, &mut Vec::new())
}

fn main() {}
