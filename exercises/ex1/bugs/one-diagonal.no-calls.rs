use std::collections::HashSet;

#[derive(Default)]
struct Marks {
    cols: HashSet<i32>,
    d1: HashSet<i32>,
}

fn count(row: i32, n: i32, marks: &mut Marks) -> u64 {
    if row == n {
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        if marks.cols.contains(&col)
            || marks.d1.contains(&(row - col))
        {
            continue;
        }
        marks.cols.insert(col);
        marks.d1.insert(row - col);
        total += count(row + 1, n, marks);
        marks.cols.remove(&col);
        marks.d1.remove(&(row - col));
    }
    total
}

pub fn solve(n: usize) -> u64 {
    count(0, n as i32, &mut Marks::default())
}
