use std::collections::HashSet;

#[derive(Default)]
struct Lines {
    cols: HashSet<i32>,
    sums: HashSet<i32>,
    diffs: HashSet<i32>,
}

fn go(n: i32, r: i32, l: &mut Lines) -> u64 {
    if r == n {
        return 1;
    }
    let mut total = 0;
    for c in 0..n {
        if l.cols.contains(&c) || l.sums.contains(&(r + c)) || l.diffs.contains(&(r - c)) {
            continue;
        }
        l.cols.insert(c);
        l.sums.insert(r + c);
        l.diffs.insert(r - c);
        total += go(n, r + 1, l);
        l.cols.remove(&c);
        l.sums.remove(&(r + c));
        l.diffs.remove(&(c - r));
    }
    total
}

pub fn solve(n: usize) -> u64 {
    go(n as i32, 0, &mut Lines::default())
}
