struct Board { n: usize, col: Vec<bool>, rise: Vec<bool>, fall: Vec<bool>, placed: u64 }

impl Board {
    fn put(&mut self, r: usize, c: usize) {
        self.col[c] = true;
        self.rise[r + c] = true;
        self.fall[r + self.n - c] = true;
        self.placed += 1;
    }

    fn lift(&mut self, r: usize, c: usize) {
        self.col[c] = false;
        self.rise[r + c] = false;
    }

    fn search(&mut self, r: usize) -> bool {
        if r == self.n {
            return true;
        }
        for c in 0..self.n {
            if !self.col[c] && !self.rise[r + c] && !self.fall[r + self.n - c] {
                self.put(r, c);
                if self.search(r + 1) {
                    return true;
                }
                self.lift(r, c);
            }
        }
        false
    }
}

pub fn solve(n: usize) -> u64 {
    let mut b = Board { n, col: vec![false; n], rise: vec![false; 2 * n], fall: vec![false; 2 * n], placed: 0 };
    b.search(0);
    b.placed
}
