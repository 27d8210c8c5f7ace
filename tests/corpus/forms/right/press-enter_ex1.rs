use std::io::stdin;

fn count(n: usize, cols: &mut Vec<usize>) -> u32 {
    let row = cols.len();
    if row == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        if cols.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            cols.push(col);
            total += count(n, cols);
            cols.pop();
        }
    }
    total
}

fn main() {
    let mut lines = stdin().lines();
    let n = lines.next().unwrap().unwrap().trim().parse().unwrap();
    println!("{} ways", count(n, &mut Vec::new()));
    println!("Press Enter");
    lines.next().unwrap().unwrap();
}
