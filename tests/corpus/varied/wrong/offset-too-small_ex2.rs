fn go(n: usize, r: usize, marks: &mut [[bool; 64]; 3], out: &mut Vec<usize>) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        let keys = [c, r + c, r + n / 2 - c];
        if (0..3).any(|k| marks[k][keys[k]]) {
            continue;
        }
        (0..3).for_each(|k| marks[k][keys[k]] = true);
        out.push(c);
        if go(n, r + 1, marks, out) {
            return true;
        }
        out.pop();
        (0..3).for_each(|k| marks[k][keys[k]] = false);
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut out = vec![];
    go(n, 0, &mut [[false; 64]; 3], &mut out).then_some(out)
}
