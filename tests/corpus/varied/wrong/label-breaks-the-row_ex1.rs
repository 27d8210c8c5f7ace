use std::io::stdin;

fn search(n: usize, qs: &mut Vec<usize>, total: &mut usize) {
    let row = qs.len();
    if row == n {
        *total += 1;
        return;
    }
    'cols: for col in 0..n {
        for r in 0..row {
            if qs[r] == col || qs[r].abs_diff(col) == row - r {
                break 'cols;
            }
        }
        qs.push(col);
        search(n, qs, total);
        qs.pop();
    }
}

fn main() {
    let mut line = String::new();
    stdin().read_line(&mut line).unwrap();
    let mut total = 0;
    search(line.trim().parse().unwrap(), &mut vec![], &mut total);
    println!("{}", total);
}
