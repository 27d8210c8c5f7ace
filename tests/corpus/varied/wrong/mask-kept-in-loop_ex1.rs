fn go(n: u32, row: u32, mut cols: u32, up: u32, down: u32) -> u64 {
    if row == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        let bit = 1 << col;
        if (cols | up | down) & bit != 0 {
            continue;
        }
        cols |= bit;
        total += go(n, row + 1, cols, (up | bit) << 1, (down | bit) >> 1);
    }
    total
}

pub fn solve(n: usize) -> u64 {
    go(n as u32, 0, 0, 0, 0)
}
