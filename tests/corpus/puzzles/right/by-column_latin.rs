fn next_empty(grid: &[Vec<i32>]) -> Option<(usize, usize)> {
    let n = grid.len();
    (0..n).flat_map(|c| (0..n).map(move |r| (r, c))).find(|&(r, c)| grid[r][c] == 0)
}

pub fn solve(grid: Vec<Vec<i32>>) -> Option<Vec<Vec<i32>>> {
    let Some((r, c)) = next_empty(&grid) else { return Some(grid) };
    (1..=grid.len() as i32)
        .filter(|v| !grid[r].contains(v) && grid.iter().all(|row| row[c] != *v))
        .find_map(|v| {
            let mut next = grid.clone();
            next[r][c] = v;
            solve(next)
        })
}
