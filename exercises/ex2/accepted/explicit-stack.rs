#[derive(Default)]
struct State {
    cols: [bool; 32],
    d1: [bool; 32],
    d2: [bool; 32],
    board: Vec<usize>,
    placements: u64,
    solutions: u64,
}

fn search(first_row: usize, n: usize, s: &mut State) -> bool {
    let mut stack = vec![0..n];
    while let Some(row) = stack.len().checked_sub(1) {
        if row == n {
            s.solutions += 1;
            return true;
        } else if let Some(col) =
            stack[row].find(|&col| !(s.cols[col] || s.d1[row + n - col] || s.d2[row + col]))
        {
            s.cols[col] = true;
            s.d1[row + n - col] = true;
            s.d2[row + col] = true;
            s.board[row] = col;
            s.placements += 1;
            grader::place(row, col);
            stack.push(0..n);
            continue;
        }
        stack.pop();
        if row > first_row {
            let (row, col) = (row - 1, s.board[row - 1]);
            s.cols[col] = false;
            s.d1[row + n - col] = false;
            s.d2[row + col] = false;
            grader::remove(row, col);
        }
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
