fn extend(numbers: &[u32], end: usize, left: u32, chosen: &mut Vec<u32>) -> bool {
    if left == 0 {
        return true;
    }
    for index in (0..end).rev() {
        let number = numbers[index];
        if number > left {
            continue;
        }
        grader::place(index, number);
        chosen.push(number);
        if extend(numbers, index, left - number, chosen) {
            return true;
        }
        chosen.pop();
        grader::remove(index, number);
    }
    false
}

pub fn solve(numbers: &[u32], target: u32) -> Option<Vec<u32>> {
    let mut chosen = Vec::new();
    extend(numbers, numbers.len(), target, &mut chosen).then_some(chosen)
}
