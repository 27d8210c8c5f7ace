use std::io::{self, Read};

fn walk(nums: &[i64], ops: &mut [i64; 4], acc: i64, best: &mut (i64, i64)) {
    if nums.is_empty() {
        best.0 = best.0.max(acc);
        best.1 = best.1.min(acc);
        return;
    }
    for k in 0..3 {
        if ops[k] > 0 {
            let next = match k {
                0 => acc + nums[0],
                1 => acc - nums[0],
                2 => acc * nums[0],
                _ => acc / nums[0],
            };
            ops[k] -= 1;
            walk(&nums[1..], ops, next, best);
            ops[k] += 1;
        }
    }
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let v: Vec<i64> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    let n = v[0] as usize;
    let mut ops = [v[n + 1], v[n + 2], v[n + 3], v[n + 4]];
    let mut best = (i64::MIN, i64::MAX);
    walk(&v[2..=n], &mut ops, v[1], &mut best);
    println!("{}", best.0);
    println!("{}", best.1);
}
