use std::io::Read;

fn count(open: &Vec<bool>, width: usize) -> u32 {
    let first = match open.iter().position(|&x| x) {
        Some(i) => i,
        None => return 1,
    };
    let mut total = 0;
    let mut next = open.clone();
    for (second, inside) in [(first + 1, (first + 1) % width != 0), (first + width, first + width < open.len())] {
        if inside && open[second] {
            next[first] = false;
            next[second] = false;
            total += count(&next, width);
        }
    }
    total
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let width: usize = words[1].parse().unwrap();
    let open: Vec<bool> = words[2..].concat().chars().map(|c| c == '.').collect();
    println!("{}", count(&open, width));
}
