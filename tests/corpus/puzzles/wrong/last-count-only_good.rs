use std::io;

fn is_good(row: &[usize]) -> bool {
    let m = row.len();
    for size in 1..=m / 2 {
        if row[m - size..] == row[m - 2 * size..m - size] {
            return false;
        }
    }
    true
}

fn count(row: &mut Vec<usize>, n: usize, k: usize) -> u64 {
    if row.len() == n {
        return 1;
    }
    let mut total = 0;
    for number in 1..=k {
        row.push(number);
        if is_good(row) {
            total = count(row, n, k);
        }
        row.pop();
    }
    total
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", count(&mut Vec::new(), numbers[0], numbers[1]));
}
