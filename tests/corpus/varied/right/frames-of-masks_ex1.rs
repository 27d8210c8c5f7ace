#[derive(Clone, Copy, Default)]
struct Frame { cols: u32, left: u32, right: u32, free: u32 }

fn solve(n: usize) -> u64 {
    let all = (1 << n) - 1;
    let mut frames = [Frame::default(); 20];
    frames[1].free = all;
    let (mut sp, mut total) = (1, 0);
    while sp > 0 {
        let f = frames[sp];
        if f.free == 0 {
            sp -= 1;
            continue;
        }
        frames[sp].free &= f.free - 1;
        let bit = f.free ^ frames[sp].free;
        let (cols, left, right) = (f.cols | bit, (f.left | bit) << 1, (f.right | bit) >> 1);
        total += u64::from(cols == all);
        sp += 1;
        frames[sp] = Frame { cols, left, right, free: all & !(cols | left | right) };
    }
    total
}
