fn pick(numbers: &[i64], at: usize, left: i64, chosen: &mut Vec<i64>) -> bool {
    if left == 0 {
        return true;
    }
    if at == numbers.len() || left < 0 {
        return false;
    }
    chosen.push(numbers[at]);
    if pick(numbers, at + 1, left - numbers[at], chosen) {
        return true;
    }
    pick(numbers, at + 1, left, chosen)
}

pub fn solve(numbers: Vec<i64>, target: i64) -> Option<Vec<i64>> {
    let mut chosen = Vec::new();
    pick(&numbers, 0, target, &mut chosen).then_some(chosen)
}
