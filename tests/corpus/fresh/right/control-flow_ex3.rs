use std::ops::ControlFlow;

fn descend(n: usize, path: &mut Vec<usize>, tally: &mut u32) -> ControlFlow<()> {
    if path.len() == n {
        return ControlFlow::Break(());
    }
    (0..n).try_for_each(|c| {
        if path.iter().rev().enumerate().all(|(d, &q)| q != c && q.abs_diff(c) != d + 1) {
            path.push(c);
            *tally += 1;
            descend(n, path, tally)?;
            path.pop();
        }
        ControlFlow::Continue(())
    })
}

fn solve(n: usize) -> u32 {
    let mut tally = 0;
    let _ = descend(n, &mut vec![], &mut tally);
    tally
}
