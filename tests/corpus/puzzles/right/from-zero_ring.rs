use std::io;

struct Ring {
    seats: Vec<usize>,
    free: Vec<bool>,
    found: Vec<Vec<usize>>,
}

impl Ring {
    fn fits(a: usize, b: usize) -> bool {
        [3, 5, 7, 11, 13, 17, 19].contains(&(a + b + 2))
    }

    fn fill(&mut self, seat: usize) {
        if seat == self.seats.len() {
            if Self::fits(self.seats[seat - 1], 0) {
                self.found.push(self.seats.clone());
            }
            return;
        }
        for x in (1..self.seats.len()).rev() {
            if self.free[x] && Self::fits(self.seats[seat - 1], x) {
                self.free[x] = false;
                self.seats[seat] = x;
                self.fill(seat + 1);
                self.free[x] = true;
            }
        }
    }
}

fn main() {
    let n: usize = io::read_to_string(io::stdin()).unwrap().trim().parse().unwrap();
    let mut ring = Ring { seats: vec![0; n], free: vec![true; n], found: Vec::new() };
    ring.fill(1);
    ring.found.sort();
    for seats in ring.found {
        println!("{}", seats.iter().map(|x| (x + 1).to_string()).collect::<Vec<_>>().join(" "));
    }
    println!("end");
}
