use std::io::{self, Read};

fn walk(signs: &[char], digits: &mut Vec<u8>, all: &mut Vec<String>) {
    if digits.len() == signs.len() {
        all.push(digits.iter().map(|d| d.to_string()).collect());
        return;
    }
    for d in 0..10u8 {
        if digits.contains(&d) {
            continue;
        }
        let fits = match digits.last() {
            None => true,
            Some(&p) if signs[digits.len() - 1] == '<' => p < d,
            Some(&p) => p > d,
        };
        if fits {
            digits.push(d);
            walk(signs, digits, all);
            digits.pop();
        }
    }
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let signs: Vec<char> = text.chars().filter(|&c| c == '<' || c == '>').collect();
    let mut all = Vec::new();
    walk(&signs, &mut Vec::new(), &mut all);
    println!("{}", all.last().unwrap());
    println!("{}", all[0]);
}
