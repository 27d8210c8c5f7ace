fn extend(first: usize, n: usize, m: usize, chosen: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    if chosen.len() == m {
        found.push(chosen.clone());
        return;
    }
    for number in first..=n {
        chosen.push(number);
        extend(number, n, m, chosen, found);
        chosen.pop();
    }
}

pub fn solve(n: usize, m: usize) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    extend(1, n, m, &mut Vec::new(), &mut found);
    found
}
