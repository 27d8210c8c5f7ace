pub fn solve(n: usize, m: usize) -> Vec<Vec<usize>> {
    let _ = (n, m);
    Vec::new()
}

fn main() {
    println!("{:?}", solve(4, 2));
}
