#[derive(Default)]
struct State {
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
        s.board[row] = col;
        s.placements += 1;
        grader::place(row, col);
        let safe = !((0..row).any(|r| s.board[r] == col)
            || (0..row).any(|r| r + col == row + s.board[r])
            || (0..row).any(|r| r + s.board[r] == row + col));
        if safe && search(row + 1, n, s) {
            return true;
        }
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
