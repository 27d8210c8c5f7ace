struct Lines {
    down: Vec<bool>,
    left: Vec<bool>,
    right: Vec<bool>,
}

fn count(y: usize, n: usize, lines: &mut Lines) -> u64 {
    if y == n {
        return 1;
    }
    let mut sum = 0;
    for x in 0..n {
        let d = y - x + n;
        if lines.down[x] || lines.left[x + y] || lines.right[d] {
            continue;
        }
        lines.down[x] = true;
        lines.left[x + y] = true;
        lines.right[d] = true;
        sum += count(y + 1, n, lines);
        lines.down[x] = false;
        lines.left[x + y] = false;
        lines.right[d] = false;
    }
    sum
}

pub fn solve(n: usize) -> u64 {
    let mut lines = Lines { down: vec![false; n], left: vec![false; 2 * n], right: vec![false; 2 * n] };
    count(0, n, &mut lines)
}
