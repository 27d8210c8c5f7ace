struct Queens {
    n: usize,
    at: Vec<usize>,
}

impl Queens {
    fn fill(&mut self) -> bool {
        let row = self.at.len();
        if row == self.n {
            return true;
        }
        for col in 0..self.n {
            if (0..row).any(|r| self.at[r] == col || self.at[r].abs_diff(col) == row - r) {
                continue;
            }
            self.at.push(col);
            if !self.fill() {
                return false;
            }
            self.at.pop();
        }
        false
    }
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut q = Queens { n, at: vec![] };
    q.fill().then_some(q.at)
}
