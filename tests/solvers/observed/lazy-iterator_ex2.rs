fn boards(n: usize, at: Vec<usize>) -> Box<dyn Iterator<Item = Vec<usize>>> {
    if at.len() == n { return Box::new(std::iter::once(at)); }
    let free: Vec<usize> = (0..n)
        .filter(|&col| at.iter().rev().zip(1..).all(|(&c, up)| c != col && c.abs_diff(col) != up))
        .collect();
    Box::new(free.into_iter().flat_map(move |col| boards(n, [&at[..], &[col]].concat())))
}
fn solve(n: usize) -> Option<Vec<usize>> { boards(n, Vec::new()).next() }
