pub fn solve(n: usize) -> usize {
    let mut open = vec![0..n];
    let mut queens: Vec<usize> = Vec::new();
    let mut count = 0;
    while let Some(range) = open.last_mut() {
        let row = queens.len();
        match range.find(|&c| (0..row).all(|r| queens[r] != c && queens[r].abs_diff(c) != row - r)) {
            Some(c) => {
                queens.push(c);
                count += 1;
                if queens.len() == n { break; }
                open.push(0..n);
            }
            None => {
                open.pop();
                queens.pop();
            }
        }
    }
    count
}
