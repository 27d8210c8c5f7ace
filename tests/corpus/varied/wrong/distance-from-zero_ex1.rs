fn safe(queens: &[usize], col: usize) -> bool {
    queens.iter().rev().enumerate().all(|(d, &c)| c != col && c.abs_diff(col) != d)
}

fn count(n: usize, queens: &mut Vec<usize>) -> u64 {
    if queens.len() == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        if safe(queens, col) {
            queens.push(col);
            total += count(n, queens);
            queens.pop();
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    count(n, &mut Vec::new())
}
