fn count(all: u32, allowed: u32, cols: u32, l: u32, r: u32) -> u64 {
    if cols == all {
        return 1;
    }
    let mut free = allowed & !(cols | l | r);
    let mut total = 0;
    while free > 0 {
        let bit = 1 << free.trailing_zeros();
        free ^= bit;
        total += count(all, all, cols | bit, (l | bit) << 1, (r | bit) >> 1);
    }
    total
}

fn solve(n: usize) -> u64 {
    if n == 1 {
        return count(1, 1, 0, 0, 0);
    }
    let (all, half) = ((1 << n) - 1, (1 << (n / 2)) - 1);
    let mut total = count(all, half, 0, 0, 0);
    if n % 2 == 1 {
        let mid = 1 << (n / 2);
        total += count(all, half, mid, mid << 1, mid >> 1);
    }
    2 * total
}
