pub fn solve(mut grid: Vec<Vec<usize>>) -> Option<Vec<Vec<usize>>> {
    let n = grid.len();
    let blanks: Vec<usize> = (0..n * n).filter(|cell| grid[cell / n][cell % n] == 0).collect();
    let mut at = 0;
    while at < blanks.len() {
        let (r, c) = (blanks[at] / n, blanks[at] % n);
        let from = grid[r][c] + 1;
        grid[r][c] = 0;
        match (from..=n).find(|v| (0..n).all(|i| grid[r][i] != *v && grid[i][c] != *v)) {
            Some(v) => {
                grid[r][c] = v;
                at += 1;
            }
            None if at == 0 => return None,
            None => at -= 1,
        }
    }
    Some(grid)
}
