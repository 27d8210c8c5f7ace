fn run(n: usize, q: &mut Vec<usize>, placed: &mut u64) -> bool {
    let row = q.len();
    if row == n {
        return true;
    }
    for col in 1..n {
        let clash = q.iter().enumerate().any(|(r, &c)| c == col || c.abs_diff(col) == row - r);
        if !clash {
            q.push(col);
            *placed += 1;
            if run(n, q, placed) {
                return true;
            }
            q.pop();
        }
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut placed = 0;
    run(n, &mut Vec::new(), &mut placed);
    placed
}
