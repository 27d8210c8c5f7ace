fn go(full: u32, cols: u32, left: u32, right: u32) -> usize {
    if cols == full {
        return 1;
    }
    let mut total = 0;
    let mut free = full & !(cols | left | right);
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        let next_left = left << 1 | bit;
        let next_right = (right | bit) >> 1;
        total += go(full, cols | bit, next_left, next_right);
    }
    total
}

pub fn solve(n: usize) -> usize {
    go((1 << n) - 1, 0, 0, 0)
}

fn main() {
    println!("{}", solve(8));
}
