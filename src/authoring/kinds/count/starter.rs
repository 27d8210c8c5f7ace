pub fn solve(n: usize) -> u64 {
    let _ = n;
    0
}

fn main() {
    println!("{}", solve(3));
}
