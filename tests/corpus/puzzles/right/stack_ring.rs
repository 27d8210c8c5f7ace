use std::io;

fn main() {
    let n: u32 = io::read_to_string(io::stdin()).unwrap().trim().parse().unwrap();
    let prime = |x: u32| (2..x).all(|d| x % d != 0);
    let mut stack = vec![vec![1u32]];
    while let Some(ring) = stack.pop() {
        let last = *ring.last().unwrap();
        if ring.len() == n as usize && prime(last + 1) {
            println!("{}", ring.iter().map(u32::to_string).collect::<Vec<_>>().join(" "));
        }
        for x in (2..=n).rev() {
            if !ring.contains(&x) && prime(last + x) {
                stack.push([ring.clone(), vec![x]].concat());
            }
        }
    }
    println!("end");
}
