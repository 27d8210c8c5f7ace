fn go(numbers: &[u32], from: usize, row: &mut Vec<u32>) -> bool {
    if numbers.is_empty() {
        return true;
    }
    let k = numbers[0];
    let step = k as usize + 1;
    for p in from..row.len().saturating_sub(step) {
        if row[p] != 0 || row[p + step] != 0 {
            continue;
        }
        row[p] = k;
        row[p + step] = k;
        if go(&numbers[1..], p + 1, row) {
            return true;
        }
        row[p] = 0;
        row[p + step] = 0;
    }
    false
}

pub fn solve(numbers: &[u32]) -> Option<Vec<u32>> {
    let mut row = vec![0; numbers.len() * 2];
    go(numbers, 0, &mut row).then_some(row)
}
