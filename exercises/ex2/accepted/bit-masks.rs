#[derive(Default)]
struct State {
    board: Vec<usize>,
    placements: u64,
    solutions: u64,
}

fn search(row: usize, n: usize, s: &mut State, own: [u32; 3]) -> bool {
    if row == n {
        s.solutions += 1;
        return true;
    }
    for col in 0..n {
        if own[0] >> col & 1 == 1
            || own[1] >> (row + n - col) & 1 == 1
            || own[2] >> (row + col) & 1 == 1
        {
            continue;
        }
        let mut next = own;
        next[0] |= 1 << col;
        next[1] |= 1 << (row + n - col);
        next[2] |= 1 << (row + col);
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
    search(0, n, &mut s, [0; 3]);
    (s.solutions > 0).then_some(s.board)
}
