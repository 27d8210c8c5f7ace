type Grid = Vec<Vec<u8>>;

fn fits(grid: &Grid, row: usize, col: usize, digit: u8) -> bool {
    let (top, left) = (row / 2 * 2, col / 2 * 2);
    (0..4).all(|k| grid[row][k] != digit && grid[k][col] != digit)
        && (0..4).all(|k| grid[top + k / 2][left + k % 2] != digit)
}

fn fill(grid: &mut Grid) -> bool {
    let Some(cell) = (0..16).find(|cell| grid[cell / 4][cell % 4] == 0) else { return true };
    let (row, col) = (cell / 4, cell % 4);
    for digit in 1..=4 {
        if fits(grid, row, col, digit) {
            grader::place(cell, digit);
            grid[row][col] = digit;
            if fill(grid) {
                return true;
            }
            grid[row][col] = 0;
            grader::remove(cell, digit);
        }
    }
    false
}

pub fn solve(mut grid: Grid) -> Option<Grid> {
    fill(&mut grid).then_some(grid)
}
