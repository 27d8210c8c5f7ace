use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut sides: [Vec<(i32, i32)>; 2] = [vec![], vec![]];
    for (r, line) in text.split_whitespace().skip(2).enumerate() {
        for (c, ch) in line.chars().enumerate() {
            if ch == '.' {
                sides[(r + c) % 2].push((r as i32, c as i32));
            }
        }
    }
    let n = sides[0].len();
    if n != sides[1].len() {
        println!("0");
        return;
    }
    let near: Vec<u32> = sides[0]
        .iter()
        .map(|a| (0..n).filter(|&j| (a.0 - sides[1][j].0).abs() + (a.1 - sides[1][j].1).abs() == 1).map(|j| 1u32 << j).sum())
        .collect();
    let mut total: i64 = 0;
    for set in 0..1u32 << n {
        let term: i64 = near.iter().map(|m| (m & set).count_ones() as i64).product();
        total += if (n as u32 - set.count_ones()) % 2 == 0 { term } else { -term };
    }
    println!("{}", total);
}
