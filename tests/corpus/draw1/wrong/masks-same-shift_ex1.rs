fn count(n: usize, row: usize, cols: u32, left: u32, right: u32) -> usize {
    if row == n {
        return 1;
    }
    let mut sum = 0;
    for c in 0..n {
        let bit = 1u32 << c;
        if (cols | left | right) & bit != 0 {
            continue;
        }
        let next_left = (left | bit) << 1;
        let next_right = (right | bit) << 1;
        sum += count(n, row + 1, cols, next_left, next_right);
    }
    sum
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    println!("{}", count(n, 0, 0, 0, 0));
}
