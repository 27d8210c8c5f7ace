fn go(n: u32, row: u32, cols: u32, sums: u32, diffs: u32) -> u64 {
    if row == n {
        return 1;
    }
    let mut found = 0;
    for c in 0..n {
        let (s, d) = (row + c, row + n - c);
        if cols >> c & 1 == 1 || sums >> s & 1 == 1 || diffs >> d & 1 == 1 {
            continue;
        }
        found += go(n, row + 1, cols | c, sums | 1 << s, diffs | 1 << d);
    }
    found
}

pub fn solve(n: usize) -> u64 {
    go(n as u32, 0, 0, 0, 0)
}
