use std::cell::RefCell;

struct Standing<'a>(&'a RefCell<Vec<(i8, i8)>>);

impl Drop for Standing<'_> {
    fn drop(&mut self) {
        self.0.borrow_mut().pop();
    }
}

fn put(board: &RefCell<Vec<(i8, i8)>>, at: (i8, i8)) -> Option<Standing<'_>> {
    if board.borrow().iter().any(|q| q.1 == at.1 || (q.1 - at.1).abs() == at.0 - q.0) {
        return None;
    }
    board.borrow_mut().push(at);
    Some(Standing(board))
}

fn count(board: &RefCell<Vec<(i8, i8)>>, row: i8, n: i8) -> u32 {
    if row == n {
        return 1;
    }
    (0..n).filter_map(|c| put(board, (row, c))).map(|_guard| count(board, row + 1, n)).sum()
}

fn solve(n: i8) -> u32 {
    count(&RefCell::default(), 0, n)
}
