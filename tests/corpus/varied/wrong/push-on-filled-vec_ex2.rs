fn safe(q: &[usize], row: usize, col: usize) -> bool {
    (0..row).all(|r| q[r] != col && q[r].abs_diff(col) != row - r)
}

fn place(n: usize, row: usize, q: &mut Vec<usize>) -> bool {
    if row == n {
        return true;
    }
    for col in 0..n {
        if safe(q, row, col) {
            q.push(col);
            if place(n, row + 1, q) {
                return true;
            }
            q.pop();
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut q = vec![0; n];
    place(n, 0, &mut q).then_some(q)
}
