fn enter(n: usize, q: &mut Vec<usize>, count: &mut u64) -> bool {
    *count += 1;
    let row = q.len();
    if row == n {
        return true;
    }
    for col in 0..n {
        if q.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            q.push(col);
            if enter(n, q, count) {
                return true;
            }
            q.pop();
        }
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut count = 0;
    enter(n, &mut vec![], &mut count);
    count
}
