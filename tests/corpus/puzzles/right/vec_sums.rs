use std::io;

fn split(left: i32, from: i32, k: i32, parts: &mut Vec<i32>) {
    if left < 0 {
        return;
    }
    if left == 0 {
        let words: Vec<String> = parts.iter().map(|part| part.to_string()).collect();
        println!("{}", words.join(" "));
        return;
    }
    for part in from..=k {
        parts.push(part);
        split(left - part, part + 1, k, parts);
        parts.pop();
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    split(numbers[0], 1, numbers[1], &mut Vec::new());
}
