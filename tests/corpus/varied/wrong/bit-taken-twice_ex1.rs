fn walk(all: u32, cols: u32, l: u32, r: u32) -> u64 {
    if cols == all {
        return 1;
    }
    let open = all & !(cols | l | r);
    let mut total = 0u64;
    while open != 0 {
        let bit = 1 << open.trailing_zeros();
        total += walk(all, cols | bit, (l | bit) << 1, (r | bit) >> 1);
    }
    total
}

pub fn solve(n: usize) -> u64 {
    walk((1 << n) - 1, 0, 0, 0)
}
