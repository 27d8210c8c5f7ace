use std::io;

fn fill(row: &mut [u8; 32], at: usize, n: usize, k: u8, found: &mut u32) {
    if at == n {
        *found += 1;
        return;
    }
    'numbers: for number in 0..k {
        row[at] = number;
        for size in 1..=(at + 1) / 2 {
            if (0..size).all(|i| row[at - i] == row[at - size - i]) {
                continue 'numbers;
            }
        }
        fill(row, at + 1, n, k, found);
    }
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let mut words = line.split_whitespace();
    let n = words.next().unwrap().parse().unwrap();
    let k = words.next().unwrap().parse().unwrap();
    let mut found = 0;
    fill(&mut [0; 32], 0, n, k, &mut found);
    println!("{found}");
}
