fn hit(queens: &[i32], col: i32) -> bool {
    for (back, &q) in queens.iter().enumerate().rev() {
        if q == col || (q - col).abs() == back as i32 + 1 {
            return true;
        }
    }
    false
}

fn descend(n: i32, queens: &mut Vec<i32>, count: &mut u64) -> bool {
    if queens.len() as i32 == n {
        return true;
    }
    for col in 0..n {
        if !hit(queens, col) {
            queens.push(col);
            *count += 1;
            if descend(n, queens, count) {
                return true;
            }
            queens.pop();
        }
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut count = 0;
    descend(n as i32, &mut vec![], &mut count);
    count
}
