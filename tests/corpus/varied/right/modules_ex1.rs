#![forbid(unsafe_code)]
#![deny(warnings)]

mod board {
    #[derive(Clone, Default)]
    pub struct Board(pub Vec<usize>);

    impl std::ops::Add<usize> for &Board {
        type Output = Option<Board>;
        fn add(self, col: usize) -> Option<Board> {
            let safe = self.0.iter().rev().zip(1..).all(|(&q, d)| q != col && q.abs_diff(col) != d);
            safe.then(|| Board([&self.0[..], &[col]].concat()))
        }
    }
}

mod search {
    pub fn count(board: super::board::Board, n: usize) -> u64 {
        let mut total = (board.0.len() == n) as u64;
        for next in (0..n).flat_map(|c| &board + c) {
            total += self::count(next, n);
        }
        total
    }
}

pub fn solve(n: usize) -> u64 {
    search::count(Default::default(), n)
}
