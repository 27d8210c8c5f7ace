use std::io::{self, Read};

struct Floor {
    cells: Vec<Vec<u8>>,
    ways: u64,
}

impl Floor {
    fn free(&self, r: usize, c: usize) -> bool {
        self.cells.get(r).and_then(|row| row.get(c)) == Some(&b'.')
    }

    fn first_free(&self) -> Option<(usize, usize)> {
        self.cells.iter().enumerate().find_map(|(r, row)| row.iter().position(|&b| b == b'.').map(|c| (r, c)))
    }

    fn search(&mut self) {
        match self.first_free() {
            None => self.ways += 1,
            Some((r, c)) => {
                for (r2, c2) in [(r, c + 1), (r + 1, c)] {
                    if self.free(r2, c2) {
                        self.cells[r][c] = b'x';
                        self.cells[r2][c2] = b'x';
                        self.search();
                        self.cells[r][c] = b'.';
                        self.cells[r2][c2] = b'.';
                    }
                }
            }
        }
    }
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let cells = text.split_whitespace().skip(2).map(|line| line.bytes().collect()).collect();
    let mut floor = Floor { cells, ways: 0 };
    floor.search();
    println!("{}", floor.ways);
}
