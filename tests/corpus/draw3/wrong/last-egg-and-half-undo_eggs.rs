use std::io::{stdin, Read};

fn dfs(i: usize, hp: &mut Vec<i32>, w: &Vec<i32>) -> usize {
    let n = hp.len();
    let broken = hp.iter().filter(|&&h| h <= 0).count();
    if i == n - 1 {
        return broken;
    }
    if hp[i] <= 0 {
        return dfs(i + 1, hp, w);
    }
    let mut best = broken;
    for j in 0..n {
        if j != i && hp[j] > 0 {
            hp[i] -= w[j];
            hp[j] -= w[i];
            best = best.max(dfs(i + 1, hp, w));
            hp[j] += w[i];
        }
    }
    best
}

fn main() {
    let mut buf = String::new();
    stdin().read_to_string(&mut buf).unwrap();
    let mut it = buf.split_whitespace().map(|x| x.parse::<i32>().unwrap());
    let n = it.next().unwrap();
    let mut hp = vec![];
    let mut w = vec![];
    for _ in 0..n {
        hp.push(it.next().unwrap());
        w.push(it.next().unwrap());
    }
    println!("{}", dfs(0, &mut hp, &w));
}
