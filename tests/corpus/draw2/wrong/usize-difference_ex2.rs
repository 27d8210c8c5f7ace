struct State {
    n: usize,
    cols: Vec<bool>,
    d1: Vec<bool>,
    d2: Vec<bool>,
    queens: Vec<usize>,
}

impl State {
    fn set(&mut self, col: usize, a: usize, b: usize, v: bool) {
        self.cols[col] = v;
        self.d1[a] = v;
        self.d2[b] = v;
    }

    fn run(&mut self, row: usize) -> bool {
        if row == self.n {
            return true;
        }
        for col in 0..self.n {
            let a = row + col;
            let b = row - col + self.n;
            if self.cols[col] || self.d1[a] || self.d2[b] {
                continue;
            }
            self.set(col, a, b, true);
            self.queens.push(col);
            if self.run(row + 1) {
                return true;
            }
            self.queens.pop();
            self.set(col, a, b, false);
        }
        false
    }
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut s = State {
        n,
        cols: vec![false; n],
        d1: vec![false; 2 * n],
        d2: vec![false; 2 * n],
        queens: Vec::new(),
    };
    if s.run(0) { Some(s.queens) } else { None }
}

fn main() {
    println!("{:?}", solve(4));
}
