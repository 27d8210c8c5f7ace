trait Problem: Sized {
    fn successors(&self) -> Vec<Self>;
    fn is_goal(&self) -> bool;
    fn search(self) -> Option<Self> {
        if self.is_goal() {
            return Some(self);
        }
        self.successors().into_iter().find_map(Self::search)
    }
}

struct Queens(usize, Vec<usize>);

impl Problem for Queens {
    fn successors(&self) -> Vec<Self> {
        let safe = |c: &usize| self.1.iter().rev().zip(1..).all(|(q, d)| q != c && q.abs_diff(*c) != d);
        (0..self.0).filter(safe).map(|c| Queens(self.0, [&self.1[..], &[c]].concat())).collect()
    }
    fn is_goal(&self) -> bool {
        self.1.len() == self.0
    }
}

fn solve(n: usize) -> Option<Vec<usize>> {
    Queens(n, vec![]).search().map(|q| q.1)
}
