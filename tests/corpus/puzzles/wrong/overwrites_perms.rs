fn count(n: usize, depth: usize, used: u32) -> u64 {
    if depth == n {
        return 1;
    }
    let mut total = 0;
    for number in 0..n {
        if used & (1 << number) == 0 {
            total = count(n, depth + 1, used | (1 << number));
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    count(n, 0, 0)
}
