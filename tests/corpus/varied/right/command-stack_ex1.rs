enum Task { Put(usize, usize), Lift(usize, usize) }

fn solve(n: usize) -> u64 {
    let (mut col, mut up, mut down) = (vec![false; n], vec![false; 2 * n], vec![false; 2 * n]);
    let mut tasks: Vec<Task> = (0..n).map(|c| Task::Put(0, c)).collect();
    let mut total = 0;
    while let Some(task) = tasks.pop() {
        match task {
            Task::Lift(r, c) => (col[c], up[r + c], down[r + n - c]) = (false, false, false),
            Task::Put(r, c) if col[c] || up[r + c] || down[r + n - c] => {}
            Task::Put(r, _) if r + 1 == n => total += 1,
            Task::Put(r, c) => {
                (col[c], up[r + c], down[r + n - c]) = (true, true, true);
                tasks.push(Task::Lift(r, c));
                tasks.extend((0..n).map(|next| Task::Put(r + 1, next)));
            }
        }
    }
    total
}
