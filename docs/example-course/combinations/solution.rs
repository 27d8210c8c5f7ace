fn extend(first: usize, n: usize, m: usize, chosen: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    if chosen.len() == m {
        found.push(chosen.clone());
        return;
    }
    let position = chosen.len();
    for number in first..=n {
        grader::place(position, number);
        chosen.push(number);
        extend(number + 1, n, m, chosen, found);
        chosen.pop();
        grader::remove(position, number);
    }
}

pub fn solve(n: usize, m: usize) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    extend(1, n, m, &mut Vec::new(), &mut found);
    found
}
