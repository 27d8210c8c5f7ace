fn clash(path: &[usize], col: usize) -> bool {
    path.iter().rev().zip(1..).any(|(&c, d)| c == col || c + d == col || col + d == c)
}

fn dive(n: usize, path: &mut Vec<usize>, placed: &mut u64) -> bool {
    if path.len() == n {
        return true;
    }
    for col in 0..n {
        *placed += 1;
        if clash(path, col) {
            continue;
        }
        path.push(col);
        if dive(n, path, placed) {
            return true;
        }
        path.pop();
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut placed = 0;
    dive(n, &mut Vec::new(), &mut placed);
    placed
}
