fn go(q: &mut Vec<i32>, n: i32) -> u64 {
    let row = q.len() as i32;
    if row == n {
        return 1;
    }
    let count = 0;
    for col in 0..n {
        if q.iter().enumerate().all(|(r, &c)| c != col && (c - col).abs() != row - r as i32) {
            q.push(col);
            let count = count + go(q, n);
            q.pop();
        }
    }
    count
}

pub fn solve(n: usize) -> u64 {
    go(&mut Vec::new(), n as i32)
}
