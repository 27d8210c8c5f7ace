fn fill(queens: &mut Vec<usize>, n: usize, placements: &mut u64) -> bool {
    let row = queens.len();
    for col in (0..n).filter(|_| row < n) {
        if (0..row).all(|r| ![0, row - r].contains(&queens[r].abs_diff(col))) {
            queens.push(col);
            *placements += 1;
            if fill(queens, n, placements) {
                return true;
            }
            queens.remove(col);
        }
    }
    row == n
}

pub fn solve(n: usize) -> u64 {
    let mut placements = 0;
    fill(&mut Vec::new(), n, &mut placements);
    placements
}
