fn count(full: u32, cols: u32, left: u32, right: u32) -> u64 {
    if cols == full {
        return 1;
    }
    let mut free = full & !(cols | left | right);
    let mut total = 0;
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        let next_left = (left | bit) << 1;
        let next_right = (right | bit) << 1;
        total += count(full, cols | bit, next_left, next_right);
    }
    total
}

pub fn solve(n: usize) -> u64 {
    count((1 << n) - 1, 0, 0, 0)
}

fn main() {
    println!("{:?}", solve(3));
}
