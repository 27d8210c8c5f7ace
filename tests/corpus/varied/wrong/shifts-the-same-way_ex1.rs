fn ways(all: u32, cols: u32, ld: u32, rd: u32) -> u64 {
    if cols == all {
        return 1;
    }
    let mut open = all & !(cols | ld | rd);
    let mut total = 0;
    while open != 0 {
        let bit = open & open.wrapping_neg();
        open ^= bit;
        total += ways(all, cols | bit, (ld | bit) << 1, (rd | bit) << 1);
    }
    total
}

pub fn solve(n: usize) -> u64 {
    ways((1 << n) - 1, 0, 0, 0)
}
