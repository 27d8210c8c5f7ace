struct Board {
    n: usize,
    cols: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
    queens: Vec<usize>,
}

impl Board {
    fn fill(&mut self, row: usize) -> bool {
        if row == self.n {
            return true;
        }
        for col in 0..self.n {
            let r = row + col;
            let f = row - col + self.n;
            if self.cols[col] || self.rising[r] || self.falling[f] {
                continue;
            }
            self.cols[col] = true;
            self.rising[r] = true;
            self.falling[f] = true;
            self.queens.push(col);
            if self.fill(row + 1) {
                return true;
            }
            self.queens.pop();
            self.cols[col] = false;
            self.rising[r] = false;
            self.falling[f] = false;
        }
        false
    }
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut board = Board {
        n,
        cols: vec![false; n],
        rising: vec![false; 2 * n],
        falling: vec![false; 2 * n],
        queens: Vec::new(),
    };
    if board.fill(0) {
        Some(board.queens)
    } else {
        None
    }
}

fn main() {
    println!("{:?}", solve(4));
}
