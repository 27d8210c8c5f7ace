use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, Copy)]
struct Masks(u32, u32, u32);

impl Masks {
    fn children(self, n: usize) -> impl Iterator<Item = Masks> {
        let free = (0..n).map(|c| 1 << c).filter(move |b| (self.0 | self.1 | self.2) & b == 0);
        free.map(move |b| Masks(self.0 | b, (self.1 | b) << 1, (self.2 | b) >> 1))
    }
}

fn walk(masks: Masks, n: usize, total: &AtomicU64) {
    if masks.0.count_ones() as usize == n {
        total.fetch_add(1, Ordering::Relaxed);
    }
    masks.children(n).for_each(|child| walk(child, n, total));
}

fn solve(n: usize) -> u64 {
    let total = AtomicU64::new(0);
    for first in Masks(0, 0, 0).children(n) {
        std::thread::scope(|s| drop(s.spawn(|| walk(first, n, &total))));
    }
    total.into_inner()
}
