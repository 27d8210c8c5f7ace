fn dfs(n: usize, q: &mut Vec<usize>) -> Option<Vec<usize>> {
    let row = q.len();
    if row == n {
        return Some(q.clone());
    }
    let best = None;
    for col in 0..n {
        if (0..row).all(|r| q[r] != col && q[r].abs_diff(col) != row - r) {
            q.push(col);
            let best = dfs(n, q);
            q.pop();
            if best.is_some() {
                break;
            }
        }
    }
    best
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    dfs(n, &mut vec![])
}
