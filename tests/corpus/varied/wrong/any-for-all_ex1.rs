fn safe(q: &[i32], col: i32) -> bool {
    let row = q.len() as i32;
    q.is_empty() || q.iter().enumerate().any(|(r, &c)| c != col && (c - col).abs() != row - r as i32)
}

fn go(q: &mut Vec<i32>, n: i32) -> u64 {
    if q.len() as i32 == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        if safe(q, col) {
            q.push(col);
            total += go(q, n);
            q.pop();
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    go(&mut vec![], n as i32)
}
