fn quiet(line: &[usize], col: usize) -> bool {
    let row = line.len();
    !line.iter().enumerate().any(|(r, &c)| c == col || c.abs_diff(col) == row - r)
}

fn grow(n: usize, line: &mut Vec<usize>) -> bool {
    if line.len() == n {
        return true;
    }
    let mut done = false;
    for col in 0..n {
        if quiet(line, col) {
            line.push(col);
            done = grow(n, line);
            if !done {
                line.pop();
            }
        }
    }
    done
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut line = Vec::new();
    if grow(n, &mut line) { Some(line) } else { None }
}
