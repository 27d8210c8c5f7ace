// Swapping takes the numbers in another order, which is fine when all orders are counted.
fn count(depth: usize, items: &mut [usize]) -> u64 {
    if depth == items.len() {
        return 1;
    }
    let mut total = 0;
    for at in depth..items.len() {
        items.swap(depth, at);
        grader::place(depth, items[depth]);
        total += count(depth + 1, items);
        items.swap(depth, at);
    }
    total
}

pub fn solve(n: usize) -> u64 {
    count(0, &mut (0..n).collect::<Vec<_>>())
}
