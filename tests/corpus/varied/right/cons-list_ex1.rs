struct Link<'a> { col: i32, above: Option<&'a Link<'a>> }

impl Link<'_> {
    fn is_safe(&self) -> bool {
        std::iter::successors(self.above, |l| l.above).zip(1..).all(|(l, d)| ![0, d].contains(&(l.col - self.col).abs()))
    }
}

fn count(n: i32, left: i32, above: Option<&Link>) -> usize {
    match left {
        0 => 1,
        _ => (0..n)
            .map(|col| Link { col, above })
            .filter(Link::is_safe)
            .map(|link| count(n, left - 1, Some(&link)))
            .sum(),
    }
}

fn solve(n: i32) -> usize {
    count(n, n, None)
}
