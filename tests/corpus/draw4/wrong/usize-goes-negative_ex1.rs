struct Board {
    n: usize,
    col: Vec<bool>,
    left: Vec<bool>,
    right: Vec<bool>,
}

impl Board {
    fn count(&mut self, row: usize) -> u64 {
        if row == self.n {
            return 1;
        }
        let mut sum = 0;
        for col in 0..self.n {
            let l = row + col;
            let r = row - col + self.n;
            if !self.col[col] && !self.left[l] && !self.right[r] {
                self.col[col] = true;
                self.left[l] = true;
                self.right[r] = true;
                sum += self.count(row + 1);
                self.col[col] = false;
                self.left[l] = false;
                self.right[r] = false;
            }
        }
        sum
    }
}

fn solve(n: usize) -> u64 {
    let mut b = Board { n, col: vec![false; n], left: vec![false; 2 * n], right: vec![false; 2 * n] };
    b.count(0)
}
