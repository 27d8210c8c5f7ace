use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (mut left, k) = (numbers[0], numbers[1]);
    let mut parts: Vec<u32> = Vec::new();
    let mut next = 1;
    loop {
        if next <= k && next <= left {
            parts.push(next);
            left -= next;
            next += 1;
            if left == 0 {
                println!("{}", parts.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
            }
        } else if let Some(last) = parts.pop() {
            left += last;
            next = last + 1;
        } else {
            break;
        }
    }
}
