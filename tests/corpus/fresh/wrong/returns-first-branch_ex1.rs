fn safe(q: &[i64], c: i64) -> bool {
    let r = q.len() as i64;
    !q.iter().zip(0..).any(|(&x, y)| x == c || (x - c).abs() == r - y)
}

fn total(n: i64, q: &[i64]) -> u64 {
    if q.len() as i64 == n {
        return 1;
    }
    for c in 0..n {
        if safe(q, c) {
            let mut next = q.to_vec();
            next.push(c);
            return total(n, &next);
        }
    }
    0
}

pub fn solve(n: usize) -> u64 {
    total(n as i64, &[])
}
