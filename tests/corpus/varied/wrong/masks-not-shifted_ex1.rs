fn go(all: u32, cols: u32, left: u32, right: u32) -> u64 {
    if cols == all {
        return 1;
    }
    let mut free = all & !(cols | left | right);
    let mut total = 0;
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free -= bit;
        total += go(all, cols | bit, left | bit << 1, right | bit >> 1);
    }
    total
}

pub fn solve(n: usize) -> u64 {
    go((1 << n) - 1, 0, 0, 0)
}
