struct Marks {
    file: [bool; 16],
    plus: [bool; 32],
    minus: [bool; 32],
    placed: u64,
}

fn fill(m: &mut Marks, r: usize, n: usize) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        if m.file[c] || m.plus[r + c] || m.minus[n + r - c] {
            continue;
        }
        m.file[c] = true;
        m.plus[r + c] = true;
        m.minus[n + r - c] = true;
        m.placed += 1;
        if fill(m, r + 1, n) {
            return true;
        }
        m.file[c] = false;
        m.plus[r + c] = true;
        m.minus[n + r - c] = false;
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut m = Marks { file: [false; 16], plus: [false; 32], minus: [false; 32], placed: 0 };
    fill(&mut m, 0, n);
    m.placed
}
