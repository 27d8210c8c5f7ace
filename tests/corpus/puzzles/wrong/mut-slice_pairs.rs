fn search(numbers: &[usize], depth: usize, row: &mut [usize]) -> bool {
    if depth == numbers.len() - 1 {
        return true;
    }
    let k = numbers[depth];
    for p in 0..row.len() {
        let q = p + k + 1;
        if q < row.len() && row[p] == 0 && row[q] == 0 {
            row[p] = k;
            row[q] = k;
            if search(numbers, depth + 1, row) {
                return true;
            }
            row[p] = 0;
            row[q] = 0;
        }
    }
    false
}

pub fn solve(numbers: &[usize]) -> Option<Vec<usize>> {
    let mut row = vec![0; 2 * numbers.len()];
    if search(numbers, 0, &mut row) { Some(row) } else { None }
}
