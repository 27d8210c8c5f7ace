#[derive(Clone, Copy, PartialEq)]
struct Col(i32);

#[derive(Default)]
struct Game { queens: Vec<Col>, placed: u64 }

impl Game {
    fn safe(&self, col: Col) -> bool {
        self.queens.iter().rev().zip(1..).all(|(q, d)| *q != col && (q.0 - col.0).abs() != d)
    }
    fn run(&mut self, n: i32) -> Result<(), ()> {
        if self.queens.len() as i32 == n {
            return Err(());
        }
        for col in (0..n).map(Col) {
            if self.safe(col) {
                self.queens.push(col);
                self.placed += 1;
                self.run(n)?;
                self.queens.pop();
            }
        }
        Ok(())
    }
}

fn solve(n: i32) -> u64 {
    let mut game = Game::default();
    let _ = game.run(n);
    game.placed
}
