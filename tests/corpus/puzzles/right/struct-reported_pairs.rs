struct Search {
    todo: Vec<u32>,
    row: Vec<u32>,
}

impl Search {
    fn run(&mut self) -> bool {
        let k = match self.todo.pop() {
            Some(k) => k,
            None => return true,
        };
        let span = k as usize + 1;
        for p in (0..self.row.len().saturating_sub(span)).rev() {
            if self.row[p] != 0 || self.row[p + span] != 0 {
                continue;
            }
            self.row[p] = k;
            self.row[p + span] = k;
            grader::place(k, p);
            if self.run() {
                return true;
            }
            grader::remove(k, p);
            self.row[p] = 0;
            self.row[p + span] = 0;
        }
        self.todo.push(k);
        false
    }
}

pub fn solve(numbers: &[u32]) -> Option<Vec<u32>> {
    let mut search = Search { todo: numbers.to_vec(), row: vec![0; 2 * numbers.len()] };
    search.todo.sort();
    if search.run() { Some(search.row) } else { None }
}
