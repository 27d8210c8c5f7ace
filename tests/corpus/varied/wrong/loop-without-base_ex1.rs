pub fn solve(n: usize) -> u64 {
    let mut queens: Vec<usize> = Vec::new();
    let (mut next, mut found) = (0, 0);
    loop {
        let row = queens.len();
        if row == n {
            found += 1;
            break;
        }
        if next == n {
            match queens.pop() {
                Some(col) => next = col + 1,
                None => break,
            }
        } else if (0..row).all(|r| queens[r] != next && queens[r].abs_diff(next) != row - r) {
            queens.push(next);
            next = 0;
        } else {
            next += 1;
        }
    }
    found
}
