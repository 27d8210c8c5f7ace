pub fn solve(numbers: &[usize]) -> Option<Vec<usize>> {
    let size = 2 * numbers.len();
    let mut seed: u64 = 12345;
    let mut order = numbers.to_vec();
    order.sort_by(|a, b| b.cmp(a));
    'again: for _ in 0..3000 {
        let mut row = vec![0; size];
        for &k in &order {
            let open: Vec<usize> = (0..size.saturating_sub(k + 1))
                .filter(|&p| row[p] == 0 && row[p + k + 1] == 0)
                .collect();
            if open.is_empty() {
                continue 'again;
            }
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let p = open[(seed >> 33) as usize % open.len()];
            row[p] = k;
            row[p + k + 1] = k;
        }
        return Some(row);
    }
    None
}
