type Boards = Box<dyn Iterator<Item = Vec<usize>>>;

fn solve(n: usize) -> Option<Vec<usize>> {
    let start: Boards = Box::new(std::iter::once(vec![]));
    let add_row = |boards: Boards, row: usize| -> Boards {
        Box::new(boards.flat_map(move |board| {
            (0..n).filter_map(move |c| {
                let safe = board.iter().enumerate().all(|(r, &q)| q != c && q.abs_diff(c) != row - r);
                safe.then(|| [board.clone(), vec![c]].concat())
            })
        }))
    };
    (0..n).fold(start, add_row).next()
}
