use std::collections::HashSet;

fn go(r: i32, n: i32, seen: &mut HashSet<(u8, i32)>) -> u64 {
    if r >= n {
        return 0;
    }
    let mut acc = 0;
    for c in 0..n {
        let keys = [(0, c), (1, r + c), (2, r - c)];
        if keys.iter().any(|k| seen.contains(k)) {
            continue;
        }
        for k in keys {
            seen.insert(k);
        }
        acc += go(r + 1, n, seen);
        for k in keys {
            seen.remove(&k);
        }
    }
    acc
}

pub fn solve(n: usize) -> u64 {
    go(0, n as i32, &mut HashSet::new())
}
