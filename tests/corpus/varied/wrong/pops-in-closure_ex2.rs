fn go(q: &mut Vec<usize>, n: usize) -> bool {
    let row = q.len();
    row == n
        || (0..n).any(|col| {
            if (0..row).any(|r| q[r] == col || q[r].abs_diff(col) == row - r) {
                return false;
            }
            q.push(col);
            let done = go(q, n);
            q.pop();
            done
        })
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut q = Vec::new();
    go(&mut q, n).then_some(q)
}
