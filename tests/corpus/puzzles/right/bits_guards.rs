fn go(mut free: u64, left: usize, taken: u64) -> Option<u64> {
    if left == 0 {
        return Some(taken);
    }
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        let touched = bit << 1 | bit << 7 | bit << 8 | bit << 9;
        if let Some(all) = go(free & !touched, left - 1, taken | bit) {
            return Some(all);
        }
    }
    None
}

pub fn solve(yard: Vec<String>, k: usize) -> Option<Vec<Vec<usize>>> {
    let mut free = 0u64;
    for (r, line) in yard.iter().enumerate() {
        for (c, _) in line.match_indices('.') {
            free |= 1 << (8 * r + c);
        }
    }
    go(free, k, 0).map(|taken| (0..64).filter(|at| taken >> at & 1 == 1).map(|at| vec![at / 8, at % 8]).collect())
}
