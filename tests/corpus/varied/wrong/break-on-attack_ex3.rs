use std::collections::HashSet;

fn go(r: i32, n: i32, seen: &mut [HashSet<i32>; 3], placed: &mut u64) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        if seen[0].contains(&c) || seen[1].contains(&(r + c)) || seen[2].contains(&(r - c)) {
            return false;
        }
        seen[0].insert(c);
        seen[1].insert(r + c);
        seen[2].insert(r - c);
        *placed += 1;
        if go(r + 1, n, seen, placed) {
            return true;
        }
        seen[0].remove(&c);
        seen[1].remove(&(r + c));
        seen[2].remove(&(r - c));
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut placed = 0;
    go(0, n as i32, &mut Default::default(), &mut placed);
    placed
}
