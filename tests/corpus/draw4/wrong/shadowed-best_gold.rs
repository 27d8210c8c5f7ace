fn dfs(grid: &mut Vec<Vec<i32>>, r: i32, c: i32) -> i32 {
    if r < 0 || c < 0 || r >= grid.len() as i32 || c >= grid[0].len() as i32 {
        return 0;
    }
    let here = grid[r as usize][c as usize];
    if here == 0 {
        return 0;
    }
    grid[r as usize][c as usize] = 0;
    let mut best = 0;
    for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        let got = dfs(grid, r + dr, c + dc);
        let best = std::cmp::max(best, got);
    }
    grid[r as usize][c as usize] = here;
    here + best
}

fn solve(grid: Vec<Vec<i32>>) -> i32 {
    let mut grid = grid;
    let mut answer = 0;
    for r in 0..grid.len() {
        for c in 0..grid[0].len() {
            answer = answer.max(dfs(&mut grid, r as i32, c as i32));
        }
    }
    answer
}
