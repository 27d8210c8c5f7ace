use std::io;

fn solve(queens: &mut Vec<i32>, n: i32) -> usize {
    let row = queens.len() as i32;
    if row == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        if queens.iter().zip(0..).all(|(&c, r)| c != col && (c - col).abs() != row - r) {
            queens.push(col);
            grader::place(row, col);
            total += solve(queens, n);
            grader::remove(row, queens.pop().unwrap());
        }
    }
    total
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    println!("counting...");
    println!("{}", solve(&mut Vec::new(), line.trim().parse().unwrap()));
    Ok(())
}
