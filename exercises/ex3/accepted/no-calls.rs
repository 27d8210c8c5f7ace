use std::collections::HashSet;

#[derive(Default)]
struct Search {
    cols: HashSet<i32>,
    d1: HashSet<i32>,
    d2: HashSet<i32>,
    placements: u64,
}

fn place(row: i32, n: i32, search: &mut Search) -> bool {
    if row == n {
        return true;
    }
    for col in 0..n {
        if search.cols.contains(&col)
            || search.d1.contains(&(row - col))
            || search.d2.contains(&(row + col))
        {
            continue;
        }
        search.cols.insert(col);
        search.d1.insert(row - col);
        search.d2.insert(row + col);
        search.placements += 1;
        if place(row + 1, n, search) {
            return true;
        }
        search.cols.remove(&col);
        search.d1.remove(&(row - col));
        search.d2.remove(&(row + col));
    }
    false
}

pub fn solve(n: usize) -> u64 {
    let mut search = Search::default();
    place(0, n as i32, &mut search);
    search.placements
}
