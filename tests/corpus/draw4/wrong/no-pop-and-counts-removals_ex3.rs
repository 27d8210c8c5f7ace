use std::io;

fn dfs(y: i32, n: i32, list: &mut Vec<(i32, i32)>, cnt: &mut u64) -> bool {
    if y == n {
        return true;
    }
    for x in 0..n {
        let mut good = true;
        for &(qy, qx) in list.iter() {
            if qx == x || (qy - y).abs() == (qx - x).abs() {
                good = false;
            }
        }
        if good {
            list.push((y, x));
            if dfs(y + 1, n, list, cnt) {
                return true;
            }
            *cnt += 1;
        }
    }
    false
}

fn main() {
    let mut s = String::new();
    io::stdin().read_line(&mut s).unwrap();
    let n: i32 = s.trim().parse().unwrap();
    let mut cnt = 0;
    dfs(0, n, &mut Vec::new(), &mut cnt);
    println!("{}", cnt);
}
