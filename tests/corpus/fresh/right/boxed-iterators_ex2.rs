fn boards(n: usize, k: usize) -> Box<dyn Iterator<Item = Vec<usize>>> {
    if k == 0 {
        return Box::new(std::iter::once(vec![]));
    }
    Box::new(boards(n, k - 1).flat_map(move |b| {
        (0..n).filter_map(move |c| {
            let fits = b.iter().enumerate().all(|(r, &q)| q != c && q.abs_diff(c) != k - 1 - r);
            fits.then(|| b.iter().copied().chain([c]).collect())
        })
    }))
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    boards(n, n).next()
}
