fn fits(grid: &Vec<Vec<usize>>, r: usize, c: usize, v: usize) -> bool {
    for i in 0..grid.len() {
        if grid[r][i] == v || grid[i][c] == v {
            return false;
        }
    }
    true
}

fn fill(grid: &mut Vec<Vec<usize>>, pos: usize) -> bool {
    let n = grid.len();
    if pos == n * n {
        return true;
    }
    let (r, c) = (pos / n, pos % n);
    if grid[r][c] != 0 {
        return fill(grid, pos + 1);
    }
    for v in 1..n {
        if fits(grid, r, c, v) {
            grid[r][c] = v;
            if fill(grid, pos + 1) {
                return true;
            }
            grid[r][c] = 0;
        }
    }
    false
}

pub fn solve(mut grid: Vec<Vec<usize>>) -> Option<Vec<Vec<usize>>> {
    if fill(&mut grid, 0) { Some(grid) } else { None }
}
