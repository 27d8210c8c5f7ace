struct Solver {
    n: usize,
    rows: Vec<usize>,
    placements: u64,
}

impl Solver {
    fn allows(&self, row: usize, col: usize) -> bool {
        (0..row).all(|r| self.rows[r] != col && self.rows[r].abs_diff(col) != row - r)
    }

    fn step(&mut self, row: usize) -> bool {
        if row == self.n {
            return true;
        }
        for col in 0..self.n {
            if self.allows(row, col) {
                self.rows.push(col);
                self.placements += 1;
                if self.step(row + 1) {
                    return true;
                }
                self.rows.truncate(row + 1);
            }
        }
        false
    }
}

pub fn solve(n: usize) -> u64 {
    let mut solver = Solver { n, rows: vec![], placements: 0 };
    solver.step(0);
    solver.placements
}
