use std::io::{self, Read};

fn good(word: &str) -> bool {
    let vowels = word.chars().filter(|c| "aeiou".contains(*c)).count();
    let consonants = word.len() - vowels;
    vowels == 1 && consonants >= 2
}

fn build(letters: &[char], from: usize, len: usize, word: &mut String) {
    if word.len() == len {
        if good(word) {
            println!("{}", word);
        }
        return;
    }
    for i in from..letters.len() - 1 {
        word.push(letters[i]);
        build(letters, i + 1, len, word);
        word.pop();
    }
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut it = text.split_whitespace();
    let len: usize = it.next().unwrap().parse().unwrap();
    it.next();
    let mut letters: Vec<char> = it.map(|w| w.chars().next().unwrap()).collect();
    letters.sort();
    build(&letters, 0, len, &mut String::new());
}
