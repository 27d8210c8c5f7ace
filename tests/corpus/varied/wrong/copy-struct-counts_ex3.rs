#[derive(Clone, Copy)]
struct Stats {
    placed: u64,
}

fn safe(qs: &[i32], c: i32) -> bool {
    let r = qs.len() as i32;
    (0..r).all(|i| qs[i as usize] != c && (qs[i as usize] - c).abs() != r - i)
}

fn run(n: i32, qs: &mut Vec<i32>, mut stats: Stats) -> bool {
    if qs.len() as i32 == n {
        return true;
    }
    for c in 0..n {
        if safe(qs, c) {
            qs.push(c);
            stats.placed += 1;
            if run(n, qs, stats) {
                return true;
            }
            qs.pop();
        }
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let stats = Stats { placed: 0 };
    run(n as i32, &mut Vec::new(), stats);
    stats.placed
}
