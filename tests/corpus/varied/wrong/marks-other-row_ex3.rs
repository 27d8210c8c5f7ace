struct Marks {
    col: [bool; 32],
    sum: [bool; 32],
    diff: [bool; 32],
    placed: u64,
}

fn go(n: usize, r: usize, m: &mut Marks) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        if m.col[c] || m.sum[r + c] || m.diff[r + n - c] {
            continue;
        }
        m.col[c] = true;
        m.sum[r + 1 + c] = true;
        m.diff[r + 1 + n - c] = true;
        m.placed += 1;
        if go(n, r + 1, m) {
            return true;
        }
        m.col[c] = false;
        m.sum[r + 1 + c] = false;
        m.diff[r + 1 + n - c] = false;
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut m = Marks { col: [false; 32], sum: [false; 32], diff: [false; 32], placed: 0 };
    go(n, 0, &mut m);
    m.placed
}
