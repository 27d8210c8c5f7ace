type Step = fn(&mut [usize], usize) -> u64;

fn finish(_: &mut [usize], _: usize) -> u64 {
    1
}

fn branch(at: &mut [usize], row: usize) -> u64 {
    let next: Step = if row + 1 == at.len() { finish } else { branch };
    let mut total = 0;
    for c in 0..at.len() {
        if (0..row).all(|r| at[r] != c && at[r].abs_diff(c) != row - r) {
            at[row] = c;
            total += next(at, row + 1);
        }
    }
    total
}

fn solve(n: usize) -> u64 {
    branch(&mut vec![0; n], 0)
}
