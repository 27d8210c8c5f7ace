fn is_peaceful(queens: &[usize]) -> bool {
    (0..queens.len()).all(|b| (0..b).all(|a| queens[a].abs_diff(queens[b]) != b - a))
}

fn count(queens: &mut Vec<usize>, n: usize) -> u64 {
    if queens.len() == n {
        return u64::from(is_peaceful(queens));
    }
    let mut total = 0;
    for col in 0..n {
        if !queens.contains(&col) {
            queens.push(col);
            total += count(queens, n);
            queens.pop();
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    count(&mut Vec::new(), n)
}
