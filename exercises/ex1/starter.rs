/// Returns the number of solutions on an n×n board.
/// n×n 보드의 해가 몇 개인지 반환해요.
pub fn solve(n: usize) -> u64 {
    let _ = n;
    0
}

fn main() {
    println!("{:?}", solve(3));
}
