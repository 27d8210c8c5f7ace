fn peaceful(placed: &[usize], col: usize) -> bool {
    placed.iter().rev().enumerate().all(|(d, &c)| c != col && c.abs_diff(col) != d + 1)
}

fn count(n: usize, placed: &[usize]) -> u64 {
    if placed.len() == n {
        return 1;
    }
    (0..n)
        .take_while(|&col| peaceful(placed, col))
        .map(|col| count(n, &[placed, &[col]].concat()))
        .sum()
}

pub fn solve(n: usize) -> u64 {
    count(n, &[])
}
