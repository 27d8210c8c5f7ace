fn fits(stack: &[i32], c: i32) -> bool {
    let depth = stack.len() as i32;
    stack.iter().enumerate().all(|(r, &q)| q != c && (q - c).abs() != depth - r as i32)
}

fn explore(n: i32, stack: &mut Vec<i32>, found: &mut u32) {
    if stack.len() as i32 == n {
        *found += 1;
        return;
    }
    for c in 0..n {
        if fits(stack, c) {
            stack.push(c);
            explore(n, stack, found);
        }
        stack.pop();
    }
}

pub fn solve(n: usize) -> u32 {
    let mut found = 0;
    explore(n as i32, &mut Vec::new(), &mut found);
    found
}
