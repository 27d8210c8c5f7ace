use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

#[derive(PartialEq, Eq, Hash, Clone, Copy)]
enum Lane { File(i32), Up(i32), Down(i32) }

fn visit(rank: i32, n: i32, busy: Rc<RefCell<HashSet<Lane>>>) -> u64 {
    if rank == n { return 1; }
    let mut sum = 0;
    for file in 0..n {
        let lanes = [Lane::File(file), Lane::Up(rank + file), Lane::Down(rank - file)];
        if lanes.iter().any(|l| busy.borrow().contains(l)) { continue; }
        busy.borrow_mut().extend(lanes);
        sum += visit(rank + 1, n, Rc::clone(&busy));
        busy.borrow_mut().retain(|l| !lanes.contains(l));
    }
    sum
}

pub fn solve(n: usize) -> u64 { visit(0, n as i32, Rc::default()) }
