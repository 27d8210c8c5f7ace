fn is_free(joined: &[Vec<bool>], colours: &[usize], v: usize, c: usize) -> bool {
    for u in 1..v {
        if joined[u][v] && colours[u] == c {
            return false;
        }
    }
    true
}

fn paint(joined: &[Vec<bool>], colours: &mut Vec<usize>, v: usize, k: usize) -> bool {
    if v == colours.len() {
        return true;
    }
    for c in 1..=k {
        if is_free(joined, colours, v, c) {
            colours[v] = c;
            if paint(joined, colours, v + 1, k) {
                return true;
            }
        }
    }
    false
}

pub fn solve(n: usize, edges: Vec<Vec<usize>>, k: usize) -> Option<Vec<usize>> {
    let mut joined = vec![vec![false; n]; n];
    for edge in &edges {
        joined[edge[0]][edge[1]] = true;
        joined[edge[1]][edge[0]] = true;
    }
    let mut colours = vec![0; n];
    if paint(&joined, &mut colours, 0, k) { Some(colours) } else { None }
}
