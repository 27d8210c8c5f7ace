trait Queens {
    fn accepts(&self, col: u8) -> bool;
    fn cost(self, n: u8) -> Result<u32, u32>;
}

impl Queens for String {
    fn accepts(&self, col: u8) -> bool {
        self.bytes().rev().zip(1u8..).all(|(q, d)| q != col && q.abs_diff(col) != d)
    }

    fn cost(self, n: u8) -> Result<u32, u32> {
        if self.len() == n as usize { return Err(0); }
        (b'a'..b'a' + n).filter(|c| self.accepts(*c)).try_fold(0, |spent, c| {
            format!("{self}{}", c as char).cost(n).map(|k| spent + 1 + k).map_err(|k| spent + 1 + k)
        })
    }
}

pub fn solve(n: usize) -> u32 {
    let (Ok(k) | Err(k)) = String::new().cost(n as u8);
    k
}
