fn fill(done: &[i32], todo: &[i32]) -> Option<Vec<i32>> {
    if todo.is_empty() {
        return Some(done.to_vec());
    }
    for i in 0..todo.len() {
        let (before, after) = todo.split_at(i);
        if done.iter().rev().zip(1..).all(|(q, d)| (q - after[0]).abs() != d) {
            let found = fill(&[done, &after[..1]].concat(), &[before, &after[1..]].concat());
            if found.is_some() {
                return found;
            }
        }
    }
    None
}

fn solve(n: i32) -> Option<Vec<i32>> {
    fill(&[], &(0..n).collect::<Vec<_>>())
}
