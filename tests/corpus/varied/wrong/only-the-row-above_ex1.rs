fn go(q: &mut Vec<i32>, n: i32) -> u64 {
    if q.len() as i32 == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        let touches = q.last().is_some_and(|&c| (c - col).abs() == 1);
        if q.contains(&col) || touches {
            continue;
        }
        q.push(col);
        total += go(q, n);
        q.pop();
    }
    total
}

pub fn solve(n: usize) -> u64 {
    go(&mut Vec::new(), n as i32)
}
