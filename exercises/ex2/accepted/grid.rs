#[derive(Default)]
struct State {
    grid: [[bool; 16]; 16],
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
        if (1..=row).any(|up| s.grid[row - up][col])
            || (1..=row.min(col)).any(|up| s.grid[row - up][col - up])
            || (1..=row).any(|up| col + up < n && s.grid[row - up][col + up])
        {
            continue;
        }
        s.grid[row][col] = true;
        s.board[row] = col;
        s.placements += 1;
        grader::place(row, col);
        if search(row + 1, n, s) {
            return true;
        }
        s.grid[row][col] = false;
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
