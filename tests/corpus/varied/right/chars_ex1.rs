fn count(word: String, letters: &str) -> u32 {
    if word.len() == letters.len() {
        return 1;
    }
    let mut total = 0;
    for letter in letters.chars() {
        let clash = word.bytes().rev().zip(1..).any(|(b, d)| [0, d].contains(&b.abs_diff(letter as u8)));
        if !clash {
            total += count(format!("{word}{letter}"), letters);
        }
    }
    total
}

fn main() {
    let n: usize = std::io::stdin().lines().next().unwrap().unwrap().trim().parse().unwrap();
    println!("{}", count(String::new(), &"abcdefghijkl"[..n]));
}
