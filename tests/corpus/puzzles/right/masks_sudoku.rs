fn fill(grid: &mut Vec<Vec<i64>>, cell: usize, used: &mut [u32; 12]) -> bool {
    if cell == 16 {
        return true;
    }
    let (r, c) = (cell / 4, cell % 4);
    if grid[r][c] != 0 {
        return fill(grid, cell + 1, used);
    }
    let b = 8 + r / 2 * 2 + c / 2;
    let mut free = 0b1111 & !(used[r] | used[4 + c] | used[b]);
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        grid[r][c] = bit.trailing_zeros() as i64 + 1;
        used[r] ^= bit;
        used[4 + c] ^= bit;
        used[b] ^= bit;
        if fill(grid, cell + 1, used) {
            return true;
        }
        used[r] ^= bit;
        used[4 + c] ^= bit;
        used[b] ^= bit;
        grid[r][c] = 0;
    }
    false
}

pub fn solve(mut grid: Vec<Vec<i64>>) -> Option<Vec<Vec<i64>>> {
    let mut used = [0u32; 12];
    for r in 0..4 {
        for c in 0..4 {
            if grid[r][c] != 0 {
                for group in [r, 4 + c, 8 + r / 2 * 2 + c / 2] {
                    used[group] |= 1 << (grid[r][c] - 1);
                }
            }
        }
    }
    if fill(&mut grid, 0, &mut used) { Some(grid) } else { None }
}
