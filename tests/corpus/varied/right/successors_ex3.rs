fn valid(b: &[usize]) -> bool {
    let Some((last, rest)) = b.split_last() else { return true };
    rest.iter().rev().zip(1..).all(|(q, d)| q != last && q.abs_diff(*last) != d)
}

fn advance(b: &Vec<usize>, n: usize) -> Option<Vec<usize>> {
    if valid(b) {
        return (b.len() < n).then(|| [&b[..], &[0]].concat());
    }
    let keep = b.iter().rposition(|&c| c + 1 < n)?;
    Some([&b[..keep], &[b[keep] + 1]].concat())
}

fn solve(n: usize) -> usize {
    std::iter::successors(Some(vec![0]), |b| advance(b, n)).filter(|b| valid(b)).count()
}
