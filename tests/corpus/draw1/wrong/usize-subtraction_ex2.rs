struct Queens {
    n: usize,
    col: Vec<bool>,
    up: Vec<bool>,
    down: Vec<bool>,
    answer: Vec<usize>,
}

impl Queens {
    fn search(&mut self, row: usize) -> bool {
        if row == self.n {
            return true;
        }
        for c in 0..self.n {
            let u = row + c;
            let d = row - c + self.n - 1;
            if self.col[c] || self.up[u] || self.down[d] {
                continue;
            }
            self.col[c] = true;
            self.up[u] = true;
            self.down[d] = true;
            self.answer.push(c);
            if self.search(row + 1) {
                return true;
            }
            self.answer.pop();
            self.col[c] = false;
            self.up[u] = false;
            self.down[d] = false;
        }
        false
    }
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut q = Queens {
        n,
        col: vec![false; n],
        up: vec![false; 2 * n],
        down: vec![false; 2 * n],
        answer: Vec::new(),
    };
    if q.search(0) { Some(q.answer) } else { None }
}
