fn go(q: &mut Vec<usize>, n: usize, best: &mut Option<Vec<usize>>) {
    if q.len() == n {
        *best = Some(q.clone());
        return;
    }
    for col in 0..n {
        let row = q.len();
        if q.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            q.push(col);
            go(q, n, best);
            q.pop();
        }
    }
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut best = None;
    go(&mut vec![], n, &mut best);
    best
}
