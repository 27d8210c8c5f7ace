mod board;
mod search;

fn main() {
    println!("{}", search::solve(6));
}
