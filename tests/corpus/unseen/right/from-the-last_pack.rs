fn fill(weights: &[u32], rooms: Vec<u32>) -> Option<Vec<usize>> {
    let Some((&weight, earlier)) = weights.split_last() else { return Some(Vec::new()) };
    (0..rooms.len()).filter(|bag| rooms[*bag] >= weight).find_map(|bag| {
        let mut left = rooms.clone();
        left[bag] -= weight;
        let mut bags = fill(earlier, left)?;
        bags.push(bag);
        Some(bags)
    })
}

pub fn solve(weights: Vec<u32>, rooms: Vec<u32>) -> Option<Vec<usize>> {
    fill(&weights, rooms)
}
