fn assign(cost: &[Vec<i64>], used: u32, left: i64, plan: &mut Vec<usize>) -> bool {
    let worker = plan.len();
    if worker == cost.len() {
        return true;
    }
    for job in 0..cost.len() {
        let hours = cost[worker][job];
        if used & (1 << job) != 0 || hours == 0 || hours > left {
            continue;
        }
        plan.push(job);
        if assign(cost, 1 << job, left - hours, plan) {
            return true;
        }
        plan.pop();
    }
    false
}

pub fn solve(cost: Vec<Vec<i64>>, budget: i64) -> Option<Vec<usize>> {
    let mut plan = Vec::new();
    if assign(&cost, 0, budget, &mut plan) { Some(plan) } else { None }
}
