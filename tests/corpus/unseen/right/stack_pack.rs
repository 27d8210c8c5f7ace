pub fn solve(weights: Vec<i64>, mut rooms: Vec<i64>) -> Option<Vec<usize>> {
    let mut bags: Vec<usize> = Vec::new();
    let mut from = 0;
    while bags.len() < weights.len() {
        let weight = weights[bags.len()];
        if let Some(bag) = (from..rooms.len()).find(|bag| rooms[*bag] >= weight) {
            rooms[bag] -= weight;
            bags.push(bag);
            from = 0;
        } else {
            let bag = bags.pop()?;
            rooms[bag] += weights[bags.len()];
            from = bag + 1;
        }
    }
    Some(bags)
}
