fn pack(weights: &[i64], rooms: &mut Vec<i64>, bags: &mut Vec<usize>) -> bool {
    if bags.len() == weights.len() {
        return true;
    }
    let weight = weights[bags.len()];
    for bag in 1..rooms.len() {
        if rooms[bag] < weight {
            continue;
        }
        rooms[bag] -= weight;
        bags.push(bag);
        if pack(weights, rooms, bags) {
            return true;
        }
        bags.pop();
        rooms[bag] += weight;
    }
    false
}

pub fn solve(weights: Vec<i64>, mut rooms: Vec<i64>) -> Option<Vec<usize>> {
    let mut bags = Vec::new();
    pack(&weights, &mut rooms, &mut bags).then_some(bags)
}
