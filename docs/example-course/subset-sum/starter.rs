pub fn solve(numbers: &[u32], target: u32) -> Option<Vec<u32>> {
    let _ = (numbers, target);
    None
}

fn main() {
    println!("{:?}", solve(&[3, 5, 6, 7], 13));
}
