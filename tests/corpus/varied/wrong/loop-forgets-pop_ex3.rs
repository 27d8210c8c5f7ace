pub fn solve(n: usize) -> u64 {
    let mut q: Vec<usize> = Vec::new();
    let mut col = 0;
    let mut placed = 0;
    while q.len() < n {
        let row = q.len();
        if col == n {
            col = q.pop().unwrap() + 1;
        } else if (0..row).all(|r| q[r] != col && q[r].abs_diff(col) != row - r) {
            q.push(col);
            placed += 1;
        } else {
            col += 1;
        }
    }
    placed
}
