fn count(n: i32, queens: &mut Vec<i32>) -> u64 {
    let row = queens.len() as i32;
    if row == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        let safe = true;
        for r in 0..row {
            let c = queens[r as usize];
            if c == col || (c - col).abs() == row - r {
                let safe = false;
            }
        }
        if safe {
            queens.push(col);
            total += count(n, queens);
            queens.pop();
        }
    }
    total
}

pub fn solve(n: usize) -> u64 {
    count(n as i32, &mut Vec::new())
}
