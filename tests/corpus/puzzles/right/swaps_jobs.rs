fn arrange(cost: &Vec<Vec<i64>>, jobs: &mut Vec<usize>, at: usize, left: i64) -> bool {
    if at == jobs.len() {
        return true;
    }
    for other in at..jobs.len() {
        jobs.swap(at, other);
        let hours = cost[at][jobs[at]];
        if hours > 0 && hours <= left && arrange(cost, jobs, at + 1, left - hours) {
            return true;
        }
        jobs.swap(at, other);
    }
    false
}

pub fn solve(cost: Vec<Vec<i64>>, budget: i64) -> Option<Vec<usize>> {
    let mut jobs: Vec<usize> = (0..cost.len()).collect();
    arrange(&cost, &mut jobs, 0, budget).then_some(jobs)
}
