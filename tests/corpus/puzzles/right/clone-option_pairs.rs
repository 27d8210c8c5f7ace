fn fill(row: Vec<usize>, rest: &[usize]) -> Option<Vec<usize>> {
    let Some((&k, rest)) = rest.split_first() else {
        return Some(row);
    };
    for right in k + 1..row.len() {
        let left = right - k - 1;
        if row[left] == 0 && row[right] == 0 {
            let mut next = row.clone();
            next[left] = k;
            next[right] = k;
            if let Some(done) = fill(next, rest) {
                return Some(done);
            }
        }
    }
    None
}

pub fn solve(numbers: &[usize]) -> Option<Vec<usize>> {
    fill(vec![0; numbers.len() * 2], numbers)
}
