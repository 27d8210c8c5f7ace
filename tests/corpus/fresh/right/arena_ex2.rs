struct Node { parent: Option<usize>, col: usize, depth: usize }

fn path(arena: &[Node], mut at: Option<usize>) -> Vec<usize> {
    let mut cols = vec![];
    while let Some(i) = at {
        cols.insert(0, arena[i].col);
        at = arena[i].parent;
    }
    cols
}

fn grow(arena: &mut Vec<Node>, parent: Option<usize>, n: usize) -> Option<usize> {
    let depth = parent.map_or(0, |p| arena[p].depth + 1);
    if depth == n { return parent; }
    let above = path(arena, parent);
    for col in 0..n {
        if above.iter().enumerate().any(|(r, &q)| q == col || q.abs_diff(col) == depth - r) { continue; }
        arena.push(Node { parent, col, depth });
        let id = arena.len() - 1;
        if let leaf @ Some(_) = grow(arena, Some(id), n) { return leaf; }
    }
    None
}

pub fn solve(n: usize) -> Vec<usize> {
    let mut arena = Vec::new();
    let leaf = grow(&mut arena, None, n);
    path(&arena, leaf)
}
