use std::collections::BTreeSet;

pub struct Solution;

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        Self::go(&(0..n).collect(), &BTreeSet::new(), &BTreeSet::new())
    }

    fn go(free: &BTreeSet<i32>, l: &BTreeSet<i32>, r: &BTreeSet<i32>) -> i32 {
        if free.is_empty() { return 1; }
        let mut acc = 0;
        for &c in &(&(free - l) - r) {
            let one = BTreeSet::from([c]);
            let left = (l | &one).iter().map(|x| x - 1).collect();
            let right = (r | &one).iter().map(|x| x + 1).collect();
            acc += Self::go(&(free - &one), &left, &right);
        }
        acc
    }
}
