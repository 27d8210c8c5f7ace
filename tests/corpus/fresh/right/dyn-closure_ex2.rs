fn extend(n: i64, row: i64, hits: &dyn Fn(i64, i64) -> bool) -> Option<Vec<i64>> {
    if row == n { return Some(Vec::new()); }
    (0..n).filter(|&c| !hits(row, c)).find_map(|c| {
        let wider = |y: i64, x: i64| x == c || (x - c).abs() == y - row || hits(y, x);
        let mut tail = extend(n, row + 1, &wider)?;
        tail.insert(0, c);
        Some(tail)
    })
}

pub fn solve(n: i64) -> Option<Vec<i64>> { extend(n, 0, &|_, _| false) }
