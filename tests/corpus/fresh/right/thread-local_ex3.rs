use std::cell::Cell;
thread_local!(static MOVES: Cell<u64> = Cell::new(0));

#[derive(Clone, Copy, PartialEq)]
enum Cellule { Empty, Queen }

fn clear(g: &[Vec<Cellule>], r: usize, c: usize) -> bool {
    g.iter().enumerate().flat_map(|(y, row)| row.iter().enumerate().map(move |(x, v)| (y, x, *v)))
        .filter(|t| t.2 == Cellule::Queen)
        .all(|(y, x, _)| x != c && x + y != r + c && x + r != c + y)
}

fn go(g: &mut Vec<Vec<Cellule>>, r: usize) -> bool {
    r == g.len() || (0..g.len()).any(|c| {
        clear(g, r, c) && {
            g[r][c] = Cellule::Queen;
            MOVES.with(|m| m.set(m.get() + 1));
            go(g, r + 1) || { g[r][c] = Cellule::Empty; false }
        }
    })
}

pub fn solve(n: usize) -> u64 {
    go(&mut vec![vec![Cellule::Empty; n]; n], 0);
    MOVES.with(Cell::get)
}
