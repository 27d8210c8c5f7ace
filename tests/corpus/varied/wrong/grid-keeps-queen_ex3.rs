fn hit(g: &[Vec<u8>], row: usize, col: usize) -> bool {
    for r in 0..row {
        for c in 0..g.len() {
            if g[r][c] == 1 && (c == col || c.abs_diff(col) == row - r) {
                return true;
            }
        }
    }
    false
}

fn go(g: &mut Vec<Vec<u8>>, row: usize, moves: &mut u64) -> bool {
    if row == g.len() {
        return true;
    }
    for col in 0..g.len() {
        if !hit(g, row, col) {
            g[row][col] = 1;
            *moves += 1;
            if go(g, row + 1, moves) {
                return true;
            }
        }
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut moves = 0;
    go(&mut vec![vec![0; n]; n], 0, &mut moves);
    moves
}
