#[derive(Default)]
struct State {
    board: Vec<usize>,
    placements: u64,
    solutions: u64,
}

fn search(row: usize, n: usize, s: &mut State, own: Vec<(usize, usize)>) -> bool {
    if row == n {
        s.solutions += 1;
        return true;
    }
    for col in 0..n {
        if own.iter().any(|&(_, c)| c == col)
            || own.iter().any(|&(r, c)| r + col == row + c)
            || own.iter().any(|&(r, c)| r + c == row + col)
        {
            continue;
        }
        let mut next = own.clone();
        next.push((row, col));
        s.board[row] = col;
        s.placements += 1;
        grader::place(row, col);
        if search(row + 1, n, s, next) {
            return true;
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut s = State {
        board: vec![0; n],
        ..State::default()
    };
    search(0, n, &mut s, Vec::new());
    (s.solutions > 0).then_some(s.board)
}
