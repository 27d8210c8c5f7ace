struct Run {
    size: usize,
    queens: Vec<usize>,
}

impl Run {
    fn go(&mut self) -> bool {
        let y = self.queens.len();
        if y == self.size {
            return true;
        }
        for x in 0..self.size {
            if self.queens.iter().enumerate().any(|(j, &i)| i == x || i.abs_diff(x) == y - j) {
                continue;
            }
            self.queens.push(x);
            if self.go() {
                return true;
            }
            self.queens.pop();
        }
        false
    }
}

pub fn solve(n: usize) -> u64 {
    let mut run = Run { size: n, queens: Vec::new() };
    run.go();
    run.queens.len() as u64
}
