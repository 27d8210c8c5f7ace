fn count<const N: usize>(mut cols: [usize; N], row: usize) -> u64 {
    if row == N { return 1; }
    let mut total = 0;
    'next: for c in 0..N {
        for r in 0..row {
            if cols[r] == c || cols[r] + r == c + row || cols[r] + row == c + r { continue 'next; }
        }
        cols[row] = c;
        total += count::<N>(cols, row + 1);
    }
    total
}

pub fn solve(n: usize) -> u64 {
    macro_rules! sized { ($($k:literal)*) => { match n { $($k => count([0; $k], 0),)* _ => unimplemented!() } } }
    sized!(1 2 3 4 5 6 7 8 9 10 11 12)
}
