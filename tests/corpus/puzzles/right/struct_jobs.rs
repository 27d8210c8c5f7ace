struct Planner {
    cost: Vec<Vec<i64>>,
    busy: Vec<bool>,
    plan: Vec<i64>,
    left: i64,
}

impl Planner {
    fn run(&mut self, worker: usize) -> bool {
        worker == self.cost.len() || (0..self.cost.len()).any(|job| self.offer(worker, job))
    }

    fn offer(&mut self, worker: usize, job: usize) -> bool {
        let hours = self.cost[worker][job];
        if self.busy[job] || hours == 0 || hours > self.left {
            return false;
        }
        self.busy[job] = true;
        self.left -= hours;
        self.plan[worker] = job as i64;
        if self.run(worker + 1) {
            return true;
        }
        self.left += hours;
        self.busy[job] = false;
        false
    }
}

pub fn solve(cost: Vec<Vec<i64>>, budget: i64) -> Option<Vec<i64>> {
    let n = cost.len();
    let mut planner = Planner { cost, busy: vec![false; n], plan: vec![0; n], left: budget };
    if planner.run(0) { Some(planner.plan) } else { None }
}
