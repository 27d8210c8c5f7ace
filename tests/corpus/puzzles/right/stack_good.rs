use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, k) = (numbers[0], numbers[1]);
    let mut stack: Vec<Vec<usize>> = vec![Vec::new()];
    let mut found = 0;
    while let Some(row) = stack.pop() {
        if row.len() == n {
            found += 1;
            continue;
        }
        for number in 1..=k {
            let mut longer = row.clone();
            longer.push(number);
            let m = longer.len();
            if (1..=m / 2).all(|size| longer[m - size..] != longer[m - 2 * size..m - size]) {
                stack.push(longer);
            }
        }
    }
    println!("{found}");
}
