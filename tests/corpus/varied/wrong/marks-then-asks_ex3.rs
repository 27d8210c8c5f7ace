fn fill(r: usize, n: usize, col: &mut [bool], up: &mut [bool], down: &mut [bool], k: &mut u64) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        col[c] = true;
        if !col[c] && !up[r + c] && !down[r + n - c] {
            up[r + c] = true;
            down[r + n - c] = true;
            *k += 1;
            if fill(r + 1, n, col, up, down, k) {
                return true;
            }
            up[r + c] = false;
            down[r + n - c] = false;
        }
        col[c] = false;
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut k = 0;
    fill(0, n, &mut vec![false; n], &mut vec![false; 2 * n], &mut vec![false; 2 * n], &mut k);
    k
}
