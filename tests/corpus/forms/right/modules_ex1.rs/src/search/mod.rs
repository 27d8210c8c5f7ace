mod walk;

use crate::board::Board;

pub fn solve(n: usize) -> u64 {
    walk::count(&mut Board { cols: Vec::new() }, n)
}
