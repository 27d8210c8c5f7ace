use std::io;

fn safe(placed: &[(i32, i32)], r: i32, c: i32) -> bool {
    for &(pr, pc) in placed {
        if pr == r || (pr - r).abs() == (pc - c).abs() {
            return false;
        }
    }
    true
}

fn search(n: i32, r: i32, placed: &mut Vec<(i32, i32)>) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        if safe(placed, r, c) {
            placed.push((r, c));
            if search(n, r + 1, placed) {
                return true;
            }
            placed.pop();
        }
    }
    false
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let n: i32 = line.trim().parse().unwrap();
    let mut placed = Vec::new();
    if search(n, 0, &mut placed) {
        let mut answer = vec![0; n as usize];
        for (r, c) in placed {
            answer[c as usize] = r;
        }
        println!("{:?}", answer);
    } else {
        println!("None");
    }
}
