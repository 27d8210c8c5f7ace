fn place(n: usize, qs: &mut Vec<usize>, count: &mut u64) -> bool {
    let row = qs.len();
    if row == n {
        return true;
    }
    for col in 0..n {
        let mut hit = false;
        for r in 0..row {
            if qs[r] == col || qs[r].abs_diff(col) == row - r {
                hit = true;
            } else {
                break;
            }
        }
        if hit {
            continue;
        }
        qs.push(col);
        *count += 1;
        if place(n, qs, count) {
            return true;
        }
        qs.pop();
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut count = 0;
    place(n, &mut vec![], &mut count);
    count
}
