struct Search { full: u32, placed: u32 }
impl Search {
    fn down(&mut self, cols: u32, left: u32, right: u32) -> bool {
        let mut free = self.full & !(cols | left | right);
        while free != 0 {
            let bit = free & free.wrapping_neg();
            free -= bit;
            self.placed += 1;
            if self.down(cols | bit, (left | bit) << 1, (right | bit) >> 1) { return true; }
        }
        cols == self.full
    }
}
fn solution(n: u32) -> u32 {
    let mut search = Search { full: (1 << n) - 1, placed: 0 };
    search.down(0, 0, 0);
    search.placed
}
