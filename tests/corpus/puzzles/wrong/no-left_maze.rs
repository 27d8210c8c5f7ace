fn walk(grid: &Vec<Vec<u8>>, r: i32, c: i32, route: &mut Vec<Vec<i32>>) -> bool {
    let (h, w) = (grid.len() as i32, grid[0].len() as i32);
    if r == h - 1 && c == w - 1 {
        return true;
    }
    for (dr, dc) in [(1, 0), (0, 1), (-1, 0)] {
        let (nr, nc) = (r + dr, c + dc);
        if nr < 0 || nc < 0 || nr >= h || nc >= w {
            continue;
        }
        if grid[nr as usize][nc as usize] == b'#' || route.contains(&vec![nr, nc]) {
            continue;
        }
        route.push(vec![nr, nc]);
        if walk(grid, nr, nc, route) {
            return true;
        }
        route.pop();
    }
    false
}

pub fn solve(maze: Vec<String>) -> Option<Vec<Vec<i32>>> {
    let grid: Vec<Vec<u8>> = maze.iter().map(|line| line.bytes().collect()).collect();
    let mut route = vec![vec![0, 0]];
    if walk(&grid, 0, 0, &mut route) { Some(route) } else { None }
}
