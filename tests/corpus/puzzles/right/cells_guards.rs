fn post(cells: &[(i64, i64)], from: usize, k: usize, guards: &mut Vec<(i64, i64)>) -> bool {
    if guards.len() == k {
        return true;
    }
    for at in from..cells.len() {
        let (r, c) = cells[at];
        if guards.iter().any(|&(y, x)| (y - r).abs() < 2 && (x - c).abs() < 2) {
            continue;
        }
        guards.push((r, c));
        if post(cells, at + 1, k, guards) {
            return true;
        }
        guards.pop();
    }
    false
}

pub fn solve(yard: Vec<String>, k: usize) -> Option<Vec<(i64, i64)>> {
    let mut cells = Vec::new();
    for (r, line) in yard.iter().enumerate() {
        for (c, mark) in line.chars().enumerate() {
            if mark == '.' {
                cells.push((r as i64, c as i64));
            }
        }
    }
    let mut guards = Vec::new();
    post(&cells, 0, k, &mut guards).then_some(guards)
}
