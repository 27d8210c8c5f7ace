fn fits(placed: &[i64], col: i64) -> bool {
    placed.iter().rev().zip(1..).skip(1).all(|(&c, d)| c != col && (c - col).abs() != d)
}

fn count(n: i64, placed: &mut Vec<i64>) -> u64 {
    if placed.len() as i64 == n {
        return 1;
    }
    let mut sum = 0;
    for col in 0..n {
        if fits(placed, col) {
            placed.push(col);
            sum += count(n, placed);
            placed.pop();
        }
    }
    sum
}

pub fn solve(n: usize) -> u64 {
    count(n as i64, &mut vec![])
}
