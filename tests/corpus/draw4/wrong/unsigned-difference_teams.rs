use std::io::{self, Read};

fn team_sum(s: &Vec<Vec<u32>>, chosen: &Vec<bool>, flag: bool) -> u32 {
    let mut sum = 0;
    for i in 0..s.len() {
        for j in 0..s.len() {
            if chosen[i] == flag && chosen[j] == flag {
                sum += s[i][j];
            }
        }
    }
    sum
}

fn search(s: &Vec<Vec<u32>>, chosen: &mut Vec<bool>, from: usize, left: usize, best: &mut u32) {
    if left == 0 {
        let a = team_sum(s, chosen, true);
        let b = team_sum(s, chosen, false);
        let gap = a - b;
        if gap < *best {
            *best = gap;
        }
        return;
    }
    for p in from..s.len() {
        chosen[p] = true;
        search(s, chosen, p + 1, left - 1, best);
        chosen[p] = false;
    }
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut it = text.split_whitespace().map(|w| w.parse::<u32>().unwrap());
    let n = it.next().unwrap() as usize;
    let s: Vec<Vec<u32>> = (0..n).map(|_| it.by_ref().take(n).collect()).collect();
    let mut best = u32::MAX;
    search(&s, &mut vec![false; n], 0, n / 2, &mut best);
    println!("{}", best);
}
