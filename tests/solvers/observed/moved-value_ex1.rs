fn longer(at: &[i32], col: i32) -> Vec<i32> { [at, &[col]].concat() }
fn count(n: i32, all: &mut Vec<Vec<i32>>) -> u64 {
    let at = all.last().unwrap().clone();
    if at.len() as i32 == n { return 1; }
    let mut ways = 0;
    for col in 0..n {
        if at.iter().rev().zip(1..).any(|(&c, up)| c == col || (c - col).abs() == up) { continue; }
        let next = longer(&at, col);
        all.push(next);
        ways += count(n, all);
        all.pop();
    }
    ways
}
fn solve(n: i32) -> u64 { count(n, &mut vec![vec![]]) }
