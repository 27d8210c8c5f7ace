pub fn solve(n: usize) -> u32 {
    let mut next = vec![0usize; n + 1];
    let mut masks = vec![[0u32; 3]; n + 1];
    let (mut depth, mut found) = (0usize, 0);
    loop {
        if depth == n { found += 1; }
        let [a, b, c] = masks[depth];
        let col = (next[depth]..n).find(|i| (a | b | c) >> i & 1 == 0);
        depth = match (col, depth.checked_sub(1)) {
            (Some(i), _) => {
                next[depth] = i + 1;
                next[depth + 1] = 0;
                masks[depth + 1] = [(a | 1 << i) << 1, b | 1 << i, (c | 1 << i) >> 1];
                depth + 1
            }
            (None, Some(up)) => up,
            (None, None) => break found,
        };
    }
}
