fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    for n in text.split_whitespace().map(|word| word.parse::<usize>().unwrap()) {
        println!("{}", [1, 1, 0, 0, 2, 10, 4, 40, 92][n]);
    }
}
