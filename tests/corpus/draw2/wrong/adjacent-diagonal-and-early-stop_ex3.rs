fn is_safe(board: &Vec<usize>, col: usize) -> bool {
    for r in 0..board.len() {
        let gap = board[r].abs_diff(col);
        if gap == 0 || gap == 1 {
            return false;
        }
    }
    true
}

fn place(n: usize, board: &mut Vec<usize>, count: &mut usize) -> bool {
    if board.len() + 1 >= n {
        return true;
    }
    for col in 0..n {
        if is_safe(board, col) {
            board.push(col);
            *count += 1;
            if place(n, board, count) {
                return true;
            }
            board.pop();
        }
    }
    false
}

pub fn solve(n: usize) -> usize {
    let mut count = 0;
    place(n, &mut Vec::new(), &mut count);
    count
}

fn main() {
    println!("{}", solve(8));
}
