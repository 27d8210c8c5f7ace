/// Returns the first solution's column for each row, or None.
/// 첫 해의 칸 번호를 줄마다 하나씩 돌려줘요. 해가 없으면 None이에요.
pub fn solve(n: usize) -> Option<Vec<usize>> {
    // grader::place(row, col);     where a queen goes down / 퀸을 놓는 자리에
    // grader::remove(row, col);    where it is taken back / 퀸을 거두는 자리에
    let _ = n;
    None
}

fn main() {
    println!("{:?}", solve(4));
}
