fn choose(n: usize, at: usize, from: usize, way: &mut Vec<usize>, all: &mut Vec<Vec<usize>>) {
    if at == way.len() {
        all.push(way.clone());
        return;
    }
    for number in from..=n {
        way[at] = number;
        choose(n, at + 1, number + 1, way, all);
    }
}

pub fn solve(n: usize, m: usize) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    choose(n, 0, 1, &mut vec![0; m], &mut all);
    all
}
