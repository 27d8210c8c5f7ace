pub fn solve(cost: Vec<Vec<i64>>) -> i64 {
    let n = cost.len();
    let mut best: i64 = -1;
    // (지나온 도시들, 비용)
    let mut stack: Vec<(Vec<usize>, i64)> = vec![(vec![0], 0)];

    while let Some((path, spent)) = stack.pop() {
        let last = *path.last().unwrap();
        if path.len() == n {
            if cost[last][0] > 0 {
                best = best.min(spent + cost[last][0]);
            }
            continue;
        }
        for city in (1..n).rev() {
            if cost[last][city] > 0 && !path.contains(&city) {
                let mut longer = path.clone();
                longer.push(city);
                stack.push((longer, spent + cost[last][city]));
            }
        }
    }
    best
}
