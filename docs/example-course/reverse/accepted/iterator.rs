fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    text.split_whitespace().rev().for_each(|word| println!("{word}"));
}
