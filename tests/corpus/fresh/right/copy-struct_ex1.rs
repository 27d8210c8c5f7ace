#[derive(Clone, Copy, Default)]
struct Shadow { mid: u16, west: u16, east: u16 }

impl std::ops::Add<u16> for Shadow {
    type Output = Shadow;
    fn add(self, bit: u16) -> Shadow {
        Shadow { mid: self.mid | bit, west: (self.west | bit) << 1, east: (self.east | bit) >> 1 }
    }
}

impl Shadow {
    fn ways(self, all: u16) -> usize {
        match self {
            Shadow { mid, .. } if mid == all => 1,
            Shadow { mid, west, east } => (0..16)
                .map(|i| 1u16 << i)
                .filter(|bit| bit & all & !(mid | west | east) != 0)
                .map(|bit| (self + bit).ways(all))
                .sum(),
        }
    }
}

pub fn solve(n: usize) -> usize { Shadow::default().ways((1 << n) - 1) }
