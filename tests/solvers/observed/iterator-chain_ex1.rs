fn safe(at: &[usize], col: usize) -> bool {
    at.iter().rev().zip(1..).all(|(&c, up)| c != col && c.abs_diff(col) != up)
}
fn count(n: usize, at: &[usize]) -> usize {
    if at.len() == n { return 1; }
    (0..n).filter(|&c| safe(at, c)).map(|c| count(n, &[at, &[c]].concat())).sum()
}
fn main() {
    print!("n (1 to 14)? ");
    let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{} solutions", count(n, &[]));
}
