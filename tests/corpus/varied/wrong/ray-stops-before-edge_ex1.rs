fn clear(g: &Vec<Vec<bool>>, row: i32, col: i32) -> bool {
    let n = g.len() as i32;
    for r in 0..row {
        if g[r as usize][col as usize] {
            return false;
        }
    }
    let (mut r, mut c) = (row - 1, col - 1);
    while r >= 0 && c > 0 {
        if g[r as usize][c as usize] {
            return false;
        }
        r -= 1;
        c -= 1;
    }
    let (mut r, mut c) = (row - 1, col + 1);
    while r >= 0 && c < n {
        if g[r as usize][c as usize] {
            return false;
        }
        r -= 1;
        c += 1;
    }
    true
}

fn total(g: &mut Vec<Vec<bool>>, row: usize) -> u64 {
    if row == g.len() {
        return 1;
    }
    let mut sum = 0;
    for col in 0..g.len() {
        if clear(g, row as i32, col as i32) {
            g[row][col] = true;
            sum += total(g, row + 1);
            g[row][col] = false;
        }
    }
    sum
}

pub fn solve(n: usize) -> u64 {
    total(&mut vec![vec![false; n]; n], 0)
}
