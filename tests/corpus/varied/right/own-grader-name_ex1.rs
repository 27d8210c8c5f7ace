struct Grader { n: usize, total: u64 }

impl Grader {
    fn place(&mut self, board: Vec<usize>) {
        self.total += (board.len() == self.n) as u64;
        let grader = self;
        for c in 0..grader.n {
            if board.iter().rev().zip(1..).all(|(&q, d)| q != c && q.abs_diff(c) != d) {
                grader.place([&board[..], &[c]].concat());
            }
        }
    }
}

fn solve(n: usize) -> u64 {
    let mut grader = Grader { n, total: 0 };
    grader.place(vec![]);
    grader.total
}
