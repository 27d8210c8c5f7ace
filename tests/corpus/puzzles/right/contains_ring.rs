use std::io;

fn is_prime(x: usize) -> bool {
    (2..x).all(|d| x % d != 0)
}

fn extend(ring: &mut Vec<usize>, n: usize) {
    let last = ring[ring.len() - 1];
    if ring.len() == n {
        if is_prime(last + 1) {
            let words: Vec<String> = ring.iter().map(|x| x.to_string()).collect();
            println!("{}", words.join(" "));
        }
        return;
    }
    for next in 2..=n {
        if ring.contains(&next) || !is_prime(last + next) {
            continue;
        }
        ring.push(next);
        extend(ring, n);
        ring.pop();
    }
}

fn main() {
    let n = io::read_to_string(io::stdin()).unwrap().trim().parse().unwrap();
    extend(&mut vec![1], n);
    println!("end");
}
