/// Returns the number of placements until the first solution.
/// 첫 해를 찾을 때까지 퀸을 놓은 횟수를 돌려줘요.
pub fn solve(n: usize) -> u64 {
    // grader::place(row, col);     where a queen goes down / 퀸을 놓는 자리에
    // grader::remove(row, col);    where it is taken back / 퀸을 거두는 자리에
    let _ = n;
    0
}

fn main() {
    println!("{:?}", solve(8));
}
