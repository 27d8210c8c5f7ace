const fn count(all: u32, cols: u32, left: u32, right: u32) -> u64 {
    if cols == all {
        return 1;
    }
    let mut free = all & !(cols | left | right);
    let mut total = 0;
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free -= bit;
        total += count(all, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    total
}

const _: () = assert!(count(15, 0, 0, 0) == 2);

fn solve(n: usize) -> u64 {
    count((1 << n) - 1, 0, 0, 0)
}
