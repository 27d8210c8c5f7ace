static mut FOUND: bool = false;
static mut PLACED: u64 = 0;
static mut AT: [i32; 16] = [0; 16];

unsafe fn dfs(row: i32, n: i32) {
    if FOUND {
        return;
    }
    if row == n {
        FOUND = true;
        return;
    }
    for col in 0..n {
        if (0..row).all(|r| AT[r as usize] != col && (AT[r as usize] - col).abs() != row - r) {
            AT[row as usize] = col;
            PLACED += !FOUND as u64;
            dfs(row + 1, n);
        }
    }
}

fn solve(n: i32) -> u64 {
    unsafe {
        dfs(0, n);
        PLACED
    }
}
