fn shade(near: &mut Vec<Vec<i32>>, r: usize, c: usize, by: i32) {
    for y in r..r + 3 {
        for x in c..c + 3 {
            near[y][x] += by;
        }
    }
}

fn go(yard: &[String], near: &mut Vec<Vec<i32>>, top: usize, left: usize, out: &mut Vec<Vec<usize>>) -> bool {
    if left == 0 {
        return true;
    }
    for r in top..yard.len() {
        for c in 0..yard[0].len() {
            if yard[r].as_bytes()[c] == b'.' && near[r + 1][c + 1] == 0 {
                shade(near, r, c, 1);
                if go(yard, near, r, left - 1, out) {
                    out.push(vec![r, c]);
                    return true;
                }
                shade(near, r, c, -1);
            }
        }
    }
    false
}

pub fn solve(yard: Vec<String>, k: usize) -> Option<Vec<Vec<usize>>> {
    let mut near = vec![vec![0; yard[0].len() + 2]; yard.len() + 2];
    let mut out = Vec::new();
    if go(&yard, &mut near, 0, k, &mut out) { Some(out) } else { None }
}
