fn ok(pos: &[usize], row: usize, col: usize) -> bool {
    for r in 0..row {
        let gap = pos[r].saturating_sub(col);
        if pos[r] == col || gap == row - r {
            return false;
        }
    }
    true
}

fn dfs(pos: &mut Vec<usize>, row: usize, found: &mut u64) {
    if row == pos.len() {
        *found += 1;
        return;
    }
    for col in 0..pos.len() {
        if ok(pos, row, col) {
            pos[row] = col;
            dfs(pos, row + 1, found);
        }
    }
}

pub fn solve(n: usize) -> u64 {
    let mut found = 0;
    dfs(&mut vec![0; n], 0, &mut found);
    found
}
