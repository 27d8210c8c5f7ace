use std::io;

fn go(mask: u32, last: u32, left: u32, k: u32) {
    if left == 0 {
        let words: Vec<String> = (1..=k).filter(|x| mask >> x & 1 == 1).map(|x| x.to_string()).collect();
        println!("{}", words.join(" "));
    }
    (last + 1..=k.min(left)).for_each(|x| go(mask | 1 << x, x, left - x, k));
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let (n, k) = line.trim().split_once(' ').unwrap();
    go(0, 0, n.parse().unwrap(), k.parse().unwrap());
}
