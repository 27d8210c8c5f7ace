fn legal(b: &[usize], x: usize) -> bool {
    let y = b.len();
    b.iter().enumerate().all(|(j, &i)| i != x && i + j != x + y && i + y != x + j)
}

fn attempt(n: usize, b: &mut Vec<usize>, puts: &mut u64) -> bool {
    if b.len() == n {
        return true;
    }
    for x in 0..n {
        if !legal(b, x) {
            continue;
        }
        b.push(x);
        if attempt(n, b, puts) {
            *puts += 1;
            return true;
        }
        b.pop();
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut puts = 0;
    attempt(n, &mut Vec::new(), &mut puts);
    puts
}
