#[derive(Default)]
pub struct Search { size: usize, rows: Vec<Option<usize>>, placed: usize }

impl Search {
    fn size(mut self, size: usize) -> Self { self.size = size; self.rows = vec![None; size]; self }
    fn first_gap(&self) -> Option<usize> { self.rows.iter().position(Option::is_none) }
    fn allows(&self, r: usize, c: usize) -> bool {
        self.rows.iter().flatten().enumerate().all(|(y, &x)| x != c && x.abs_diff(c) != r - y)
    }
    fn run(&mut self) -> bool {
        let Some(r) = self.first_gap() else { return true };
        let options: Vec<_> = (0..self.size).filter(|&c| self.allows(r, c)).collect();
        for c in options {
            self.rows[r].replace(c);
            self.placed += 1;
            if self.run() { return true; }
            self.rows[r].take();
        }
        false
    }
}

pub fn solve(n: usize) -> usize {
    let mut search = Search::default().size(n);
    search.run();
    search.placed
}
