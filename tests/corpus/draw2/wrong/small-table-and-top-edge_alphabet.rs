use std::io::Read;

fn dfs(board: &[Vec<u8>], r: usize, c: usize, seen: &mut Vec<bool>, len: u32, best: &mut u32) {
    let id = (board[r][c] - b'A') as usize;
    if seen[id] {
        return;
    }
    seen[id] = true;
    if len > *best {
        *best = len;
    }
    if r > 1 {
        dfs(board, r - 1, c, seen, len + 1, best);
    }
    if r + 1 < board.len() {
        dfs(board, r + 1, c, seen, len + 1, best);
    }
    if c > 0 {
        dfs(board, r, c - 1, seen, len + 1, best);
    }
    if c + 1 < board[0].len() {
        dfs(board, r, c + 1, seen, len + 1, best);
    }
    seen[id] = false;
}

fn main() {
    let mut s = String::new();
    std::io::stdin().read_to_string(&mut s).unwrap();
    let board: Vec<Vec<u8>> = s.split_whitespace().skip(2).map(|w| w.bytes().collect()).collect();
    let mut seen = vec![false; (b'Z' - b'A') as usize];
    let mut best = 0;
    dfs(&board, 0, 0, &mut seen, 1, &mut best);
    println!("{}", best);
}
