struct Solutions { n: usize, cols: Vec<usize>, next: usize }

impl Iterator for Solutions {
    type Item = Vec<usize>;
    fn next(&mut self) -> Option<Vec<usize>> {
        loop {
            let row = self.cols.len();
            let free = |c: &usize| self.cols.iter().enumerate().all(|(r, q)| q != c && q.abs_diff(*c) != row - r);
            match (self.next..self.n).find(free) {
                Some(c) => {
                    self.cols.push(c);
                    self.next = 0;
                    if self.cols.len() == self.n {
                        return Some(self.cols.clone());
                    }
                }
                None => self.next = self.cols.pop()? + 1,
            }
        }
    }
}

fn solve(n: usize) -> usize {
    Solutions { n, cols: vec![], next: 0 }.count()
}
