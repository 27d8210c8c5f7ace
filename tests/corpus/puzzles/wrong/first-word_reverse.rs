use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    for i in (1..words.len()).rev() {
        println!("{}", words[i]);
    }
}
