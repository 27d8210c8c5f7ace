fn go(q: &mut Vec<i32>, n: i32) -> bool {
    let row = q.len() as i32;
    if row == n {
        return true;
    }
    for col in 0..n {
        if q.iter().zip(0..).any(|(&c, r)| c == col || (c - col).abs() == row - r) {
            continue;
        }
        q.push(col);
        let found = go(q, n);
        q.pop();
        if found {
            return true;
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<i32>> {
    let mut q = Vec::new();
    go(&mut q, n as i32).then_some(q)
}
