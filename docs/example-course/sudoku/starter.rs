pub fn solve(grid: Vec<Vec<u8>>) -> Option<Vec<Vec<u8>>> {
    let _ = grid;
    None
}

fn main() {
    println!("{:?}", solve(vec![vec![0; 4]; 4]));
}
