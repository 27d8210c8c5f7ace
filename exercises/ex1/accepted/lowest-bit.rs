// Columns come from the right, and the last row is counted without being placed.
fn count(row: u32, n: u32, cols: u32, left: u32, right: u32) -> u32 {
    let mut free = !(cols | left | right) & ((1 << n) - 1);
    if row == n - 1 {
        return free.count_ones();
    }
    let mut total = 0;
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        grader::place(row, n - 1 - bit.trailing_zeros());
        total += count(row + 1, n, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    total
}

fn solve(n: u32) -> u32 {
    count(0, n, 0, 0, 0)
}
