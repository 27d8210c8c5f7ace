fn go(n: usize, qs: &mut Vec<usize>) -> bool {
    if qs.len() == n { return true; }
    for c in (0..n).rev() {
        if qs.iter().enumerate().all(|(r, &q)| q != c && q.abs_diff(c) != qs.len() - r) {
            qs.push(c);
            if go(n, qs) { return true; }
            qs.pop();
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut qs = vec![];
    go(n, &mut qs).then_some(qs)
}
