struct Board {
    n: i32,
    queens: Vec<(i32, i32)>,
}

impl Board {
    fn threatened(&self, row: i32, col: i32) -> bool {
        for &(_r, c) in &self.queens {
            if c == col || (c - col).abs() == row {
                return true;
            }
        }
        false
    }

    fn count(&mut self, row: i32) -> u64 {
        if row == self.n {
            return 1;
        }
        let mut sum = 0;
        for col in 0..self.n {
            if !self.threatened(row, col) {
                self.queens.push((row, col));
                sum += self.count(row + 1);
                self.queens.pop();
            }
        }
        sum
    }
}

pub fn solve(n: usize) -> u64 {
    Board { n: n as i32, queens: vec![] }.count(0)
}
