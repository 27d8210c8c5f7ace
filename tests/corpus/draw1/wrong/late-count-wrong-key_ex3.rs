use std::collections::HashSet;
use std::io;

#[derive(Default)]
struct State {
    cols: HashSet<i32>,
    sums: HashSet<i32>,
    diffs: HashSet<i32>,
    placed: u64,
}

fn dfs(s: &mut State, r: i32, n: i32) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        if s.cols.contains(&c) || s.sums.contains(&(r + c)) || s.diffs.contains(&(r - c)) {
            continue;
        }
        s.cols.insert(c);
        s.sums.insert(r + c);
        s.diffs.insert(r - c);
        if dfs(s, r + 1, n) {
            return true;
        }
        s.placed += 1;
        s.cols.remove(&c);
        s.sums.remove(&(r + c));
        s.diffs.remove(&(r + c));
    }
    false
}

fn main() {
    let mut buf = String::new();
    io::stdin().read_line(&mut buf).expect("input");
    let n = buf.trim().parse::<i32>().unwrap();
    let mut s = State::default();
    dfs(&mut s, 0, n);
    println!("{}", s.placed);
}
