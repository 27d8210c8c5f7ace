fn peace(at: &[usize], y: usize, x: usize) -> bool {
    (0..y).all(|k| at[k] != x && at[k].abs_diff(x) != y - k)
}

fn solutions(at: &mut [usize; 20], y: usize, n: usize) -> u64 {
    if y > n {
        return 1;
    }
    let mut s = 0;
    for x in 0..n {
        if peace(at, y, x) {
            at[y] = x;
            s += solutions(at, y + 1, n);
        }
    }
    s
}

pub fn solve(n: usize) -> u64 {
    solutions(&mut [0; 20], 0, n)
}
