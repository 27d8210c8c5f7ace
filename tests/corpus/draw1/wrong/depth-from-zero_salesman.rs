fn dfs(cost: &Vec<Vec<i64>>, seen: &mut Vec<bool>, cur: usize, depth: usize, sum: i64, best: &mut Option<i64>) {
    let n = cost.len();
    if depth == n {
        if cost[cur][0] != 0 {
            let total = sum + cost[cur][0];
            if best.is_none() || total < best.unwrap() {
                *best = Some(total);
            }
        }
        return;
    }
    for next in 0..n {
        if !seen[next] && cost[cur][next] != 0 {
            seen[next] = true;
            dfs(cost, seen, next, depth + 1, sum + cost[cur][next], best);
            seen[next] = false;
        }
    }
}

pub fn solve(cost: Vec<Vec<i64>>) -> i64 {
    let mut seen = vec![false; cost.len()];
    seen[0] = true;
    let mut best = None;
    dfs(&cost, &mut seen, 0, 0, 0, &mut best);
    best.unwrap_or(-1)
}
