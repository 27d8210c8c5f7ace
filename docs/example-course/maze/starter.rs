pub fn solve(maze: Vec<String>) -> Option<Vec<(i32, i32)>> {
    let _ = maze;
    None
}

fn main() {
    println!("{:?}", solve(vec!["..".into(), "#.".into()]));
}
