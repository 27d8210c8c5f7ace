use std::collections::HashSet;

fn go(r: i32, n: i32, cols: &mut HashSet<i32>, a: &mut HashSet<i32>, b: &mut HashSet<i32>) -> u64 {
    if r == n {
        return 1;
    }
    let mut total = 0;
    for c in 0..n {
        if cols.insert(c) && a.insert(r + c) && b.insert(r - c) {
            total += go(r + 1, n, cols, a, b);
            cols.remove(&c);
            a.remove(&(r + c));
            b.remove(&(r - c));
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    go(0, n as i32, &mut HashSet::new(), &mut HashSet::new(), &mut HashSet::new())
}
