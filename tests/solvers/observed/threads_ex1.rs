static mut UNUSED: u8 = 0;
fn count(n: usize, at: &mut Vec<usize>) -> u64 {
    let mut ways = u64::from(at.len() == n);
    for col in 0..n {
        if at.iter().rev().zip(1..).all(|(&c, up)| c != col && c.abs_diff(col) != up) {
            at.push(col);
            ways += count(n, at);
            at.pop();
        }
    }
    ways
}
fn solve(n: usize) -> u64 {
    let jobs: Vec<_> = (0..n).map(|first| std::thread::spawn(move || count(n, &mut vec![first]))).collect();
    jobs.into_iter().map(|job| job.join().unwrap()).sum()
}
