enum Task { Put(usize), Lift }
fn solve(n: usize) -> u64 {
    let (mut tasks, mut at, mut ways) = (Vec::new(), Vec::<usize>::new(), 0);
    for col in 0..n { tasks.push(Task::Put(col)); }
    while let Some(task) = tasks.pop() {
        let Task::Put(taken) = task else { at.pop(); continue };
        at.push(taken);
        tasks.push(Task::Lift);
        ways += u64::from(at.len() == n);
        for col in 0..n {
            if at.iter().rev().zip(1..).all(|(&c, up)| c != col && c.abs_diff(col) != up) {
                tasks.push(Task::Put(col));
            }
        }
    }
    ways
}
