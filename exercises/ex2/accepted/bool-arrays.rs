#[derive(Default)]
struct State {
    cols: [bool; 32],
    d1: [bool; 32],
    d2: [bool; 32],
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
        if s.cols[col] || s.d1[row + n - col] || s.d2[row + col] {
            continue;
        }
        s.cols[col] = true;
        s.d1[row + n - col] = true;
        s.d2[row + col] = true;
        s.board[row] = col;
        s.placements += 1;
        grader::place(row, col);
        if search(row + 1, n, s) {
            return true;
        }
        s.cols[col] = false;
        s.d1[row + n - col] = false;
        s.d2[row + col] = false;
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
