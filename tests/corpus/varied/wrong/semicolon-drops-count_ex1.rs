fn ways(queens: &mut Vec<i64>, n: i64) -> u64 {
    let row = queens.len() as i64;
    if row == n {
        1;
    }
    let mut total = 0;
    for col in 0..n {
        if queens.iter().zip(0..).all(|(&c, r)| c != col && (c - col).abs() != row - r) {
            queens.push(col);
            total += ways(queens, n);
            queens.pop();
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    ways(&mut Vec::new(), n as i64)
}
