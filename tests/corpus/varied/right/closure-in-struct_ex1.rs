struct Rec<'a>(&'a dyn Fn(&Rec, u32, u32, u32) -> u64);

fn solve(n: usize) -> u64 {
    let all = (1u32 << n) - 1;
    let rec = Rec(&|me, cols, left, right| {
        if cols == all {
            return 1;
        }
        let mut total = 0;
        for c in 0..n {
            let bit = 1 << c;
            if (cols | left | right) & bit == 0 {
                total += (me.0)(me, cols | bit, (left | bit) << 1, (right | bit) >> 1);
            }
        }
        total
    });
    (rec.0)(&rec, 0, 0, 0)
}
