pub struct Board {
    pub cols: Vec<usize>,
}

impl Board {
    pub fn allows(&self, col: usize) -> bool {
        let row = self.cols.len();
        self.cols.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r)
    }
}
