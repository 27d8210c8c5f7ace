#[derive(Default)]
struct State {
    queens: Vec<usize>,
    board: Vec<usize>,
    placements: u64,
    solutions: u64,
}

fn search(row: usize, n: usize, s: &mut State) -> bool {
    if row == n {
        s.solutions += 1;
        return true;
    }
    for col in 0..n {
        if s.queens.contains(&col)
            || s.queens
                .iter()
                .enumerate()
                .any(|(r, &c)| r + col == row + c)
            || s.queens
                .iter()
                .enumerate()
                .any(|(r, &c)| r + c == row + col)
        {
            continue;
        }
        s.queens.push(col);
        s.board[row] = col;
        s.placements += 1;
        grader::place(row, col);
        if search(row + 1, n, s) {
            return true;
        }
        s.queens.pop();
        grader::remove(row, col);
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut s = State {
        board: vec![0; n],
        ..State::default()
    };
    search(0, n, &mut s);
    (s.solutions > 0).then_some(s.board)
}
