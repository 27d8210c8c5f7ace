fn legal(q: &[usize], c: usize) -> bool {
    for (i, &p) in q.iter().enumerate() {
        if p == c || p.abs_diff(c) == q.len() - i {
            return false;
        }
    }
    true
}

fn pick(row: usize, n: usize, q: &mut Vec<usize>) -> bool {
    if row == n {
        return true;
    }
    for c in row..n {
        if legal(q, c) {
            q.push(c);
            if pick(row + 1, n, q) {
                return true;
            }
            q.pop();
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut q = Vec::new();
    if pick(0, n, &mut q) { Some(q) } else { None }
}
