fn free(q: &[usize], row: usize, col: usize) -> bool {
    q.iter()
        .enumerate()
        .all(|(r, &c)| c != col && c.abs_diff(col) != r.abs_diff(row))
}

fn go(q: &mut Vec<usize>, row: usize, n: usize) -> bool {
    if row == n {
        return true;
    }
    for col in 0..=n {
        if free(q, row, col) {
            q[row] = col;
            if go(q, row + 1, n) {
                return true;
            }
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut q = vec![0; n];
    go(&mut q, 0, n).then_some(q)
}

fn main() {
    println!("{:?}", solve(4));
}
