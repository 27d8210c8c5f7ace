use std::io::{self, BufRead};

fn walk(g: &Vec<Vec<u8>>, r: i32, c: i32, used: &mut [bool; 26]) -> usize {
    if r < 0 || c < 0 || r >= g.len() as i32 || c >= g[0].len() as i32 {
        return 0;
    }
    let k = (g[r as usize][c as usize] - b'A') as usize;
    if used[k] {
        return 0;
    }
    used[k] = true;
    let mut rest = 0;
    for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        rest += walk(g, r + dr, c + dc, used);
    }
    used[k] = false;
    rest + 1
}

fn main() {
    let g: Vec<Vec<u8>> = io::stdin()
        .lock()
        .lines()
        .skip(1)
        .map(|l| l.unwrap().trim().as_bytes().to_vec())
        .filter(|l| !l.is_empty())
        .collect();
    println!("{}", walk(&g, 0, 0, &mut [false; 26]));
}
