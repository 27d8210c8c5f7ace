const MOVES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn enter(maze: &[String], row: i32, col: i32, route: &mut Vec<(i32, i32)>) -> bool {
    let (height, width) = (maze.len() as i32, maze[0].len() as i32);
    if !(0..height).contains(&row) || !(0..width).contains(&col) {
        return false;
    }
    if route.contains(&(row, col)) {
        return false;
    }
    grader::place(row, col);
    route.push((row, col));
    if (row, col) == (height - 1, width - 1) {
        return true;
    }
    if MOVES.iter().any(|(down, right)| enter(maze, row + down, col + right, route)) {
        return true;
    }
    route.pop();
    grader::remove(row, col);
    false
}

pub fn solve(maze: Vec<String>) -> Option<Vec<(i32, i32)>> {
    let mut route = Vec::new();
    enter(&maze, 0, 0, &mut route).then_some(route)
}
