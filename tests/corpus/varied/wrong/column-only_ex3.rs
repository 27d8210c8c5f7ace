fn go(n: usize, row: usize, used: &mut [bool], placed: &mut u64) -> bool {
    if row == n {
        return true;
    }
    for col in 0..n {
        if used[col] {
            continue;
        }
        used[col] = true;
        *placed += 1;
        if go(n, row + 1, used, placed) {
            return true;
        }
        used[col] = false;
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut placed = 0;
    go(n, 0, &mut vec![false; n], &mut placed);
    placed
}
