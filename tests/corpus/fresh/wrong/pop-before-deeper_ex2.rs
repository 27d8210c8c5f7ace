fn attacked(placed: &[(usize, usize)], row: usize, col: usize) -> bool {
    placed.iter().any(|&(r, c)| c == col || r + c == row + col || r + col == row + c)
}

fn search(row: usize, n: usize, placed: &mut Vec<(usize, usize)>, out: &mut Vec<usize>) -> bool {
    if row == n {
        return true;
    }
    for col in 0..n {
        if !attacked(placed, row, col) {
            placed.push((row, col));
            out[row] = col;
            placed.pop();
            if search(row + 1, n, placed, out) {
                return true;
            }
        }
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut out = vec![0; n];
    search(0, n, &mut Vec::new(), &mut out).then_some(out)
}
