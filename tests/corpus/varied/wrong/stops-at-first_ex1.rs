fn dfs(row: usize, n: usize, pos: &mut [usize], count: &mut u64) -> bool {
    if row == n {
        *count += 1;
        return true;
    }
    for col in 0..n {
        if (0..row).all(|r| pos[r] != col && pos[r].abs_diff(col) != row - r) {
            pos[row] = col;
            if dfs(row + 1, n, pos, count) {
                return true;
            }
        }
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut count = 0;
    dfs(0, n, &mut vec![0; n], &mut count);
    count
}
