use std::collections::HashSet;

fn row(r: i32, n: i32, cols: &mut HashSet<i32>, diag: &mut HashSet<i32>, anti: &mut HashSet<i32>, k: &mut u64) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        if cols.contains(&c) || diag.contains(&(r - c)) || anti.contains(&(r + c)) {
            continue;
        }
        cols.insert(c);
        diag.insert(r - c);
        anti.insert(r + c);
        *k += 1;
        if row(r + 1, n, &mut HashSet::new(), diag, anti, k) {
            return true;
        }
        cols.remove(&c);
        diag.remove(&(r - c));
        anti.remove(&(r + c));
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut k = 0;
    row(0, n as i32, &mut HashSet::new(), &mut HashSet::new(), &mut HashSet::new(), &mut k);
    k
}
