fn place(row: usize, n: usize, taken: &mut Vec<(usize, usize)>) -> bool {
    if row == n {
        return true;
    }
    for col in 0..n {
        if taken.iter().any(|&(r, c)| c == col || r + c == row + col || r + col == row + c) {
            continue;
        }
        taken.push((row, col));
        if place(row + 1, n, taken) {
            return true;
        }
        taken.pop();
    }
    false
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut taken = Vec::new();
    if !place(0, n, &mut taken) {
        return None;
    }
    let mut answer = vec![0; n];
    for (row, col) in taken {
        answer[col] = row;
    }
    Some(answer)
}
