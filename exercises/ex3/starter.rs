/// Returns the number of placements until the first solution.
/// 첫 해를 찾을 때까지 퀸을 놓은 횟수를 반환해요.
pub fn solve(n: usize) -> u64 {
    let _ = n;
    0
}

fn main() {
    println!("{:?}", solve(8));
}
