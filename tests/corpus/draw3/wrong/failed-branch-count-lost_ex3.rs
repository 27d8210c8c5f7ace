fn attacked(queens: &[i32], col: i32) -> bool {
    let row = queens.len() as i32;
    for (r, &c) in queens.iter().enumerate() {
        if c == col || (c - col).abs() == row - r as i32 {
            return true;
        }
    }
    false
}

fn search(n: usize, queens: &mut Vec<i32>) -> (bool, u64) {
    if queens.len() == n {
        return (true, 0);
    }
    let mut placed = 0;
    for col in 0..n as i32 {
        if attacked(queens, col) {
            continue;
        }
        queens.push(col);
        placed += 1;
        let (found, below) = search(n, queens);
        if found {
            return (true, placed + below);
        }
        queens.pop();
    }
    (false, placed)
}

pub fn solve(n: usize) -> u64 {
    search(n, &mut Vec::new()).1
}

fn main() {
    println!("{:?}", solve(8));
}
