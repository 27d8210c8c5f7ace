fn rows(order: &[usize]) -> impl Iterator<Item = usize> { (0..order.len()).map(|row| order[row]) }
fn fix(order: &mut Vec<usize>, k: usize) -> u64 {
    let mut ways = u64::from(k == order.len());
    for i in k..order.len() {
        order.swap(k, i);
        if rows(order).take(k).enumerate().all(|(j, c)| c.abs_diff(order[k]) != k - j) {
            ways += fix(order, k + 1);
        }
        order.swap(k, i);
    }
    ways
}
fn solve(n: usize) -> u64 { fix(&mut (0..n).collect(), 0) }
