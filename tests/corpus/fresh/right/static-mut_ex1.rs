use std::io::{self, Read};

static mut N: usize = 0;
static mut ANS: u32 = 0;
static mut USED: [[bool; 40]; 3] = [[false; 40]; 3];

unsafe fn flip(y: usize, x: usize) {
    USED[0][x] ^= true;
    USED[1][x + y] ^= true;
    USED[2][x + N - y] ^= true;
}

unsafe fn rec(y: usize) {
    if y == N { ANS += 1; return }
    for x in 0..N {
        if !(USED[0][x] | USED[1][x + y] | USED[2][x + N - y]) {
            flip(y, x);
            rec(y + 1);
            flip(y, x);
        }
    }
}

fn main() {
    let mut s = String::new();
    io::stdin().read_to_string(&mut s).unwrap();
    unsafe {
        N = s.trim().parse().unwrap();
        rec(0);
        let ans = ANS;
        println!("{ans}");
    }
}
