const JUMPS: [(i64, i64); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn visit(h: i64, w: i64, at: i64, seen: u64, tour: &mut Vec<i64>) -> bool {
    if seen.count_ones() as i64 == h * w {
        return true;
    }
    for (dr, dc) in JUMPS {
        let (r, c) = (at / w + dr, at % w + dc);
        if r > 0 && r < h && c >= 0 && c < w && seen >> (r * w + c) & 1 == 0 {
            tour.push(r * w + c);
            if visit(h, w, r * w + c, seen | 1 << (r * w + c), tour) {
                return true;
            }
            tour.pop();
        }
    }
    false
}

pub fn solve(h: i64, w: i64, row: i64, col: i64) -> Option<Vec<Vec<i64>>> {
    let start = row * w + col;
    let mut tour = vec![start];
    visit(h, w, start, 1 << start, &mut tour).then(|| tour.iter().map(|at| vec![at / w, at % w]).collect())
}
