fn solve(n: usize) -> u64 {
    let mut at = vec![0; n];
    let (mut row, mut from, mut placed) = (0, 0, 0);
    'search: while row < n {
        'cols: for c in from..n {
            for r in 0..row {
                if at[r] == c || at[r] + row == c + r || at[r] + r == c + row {
                    continue 'cols;
                }
            }
            at[row] = c;
            placed += 1;
            (row, from) = (row + 1, 0);
            continue 'search;
        }
        let Some(above) = row.checked_sub(1) else { break };
        (row, from) = (above, at[above] + 1);
    }
    placed
}
