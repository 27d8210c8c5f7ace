fn fill(board: &mut [i8], at: usize) -> Result<(), ()> {
    let size = board.len() as i8;
    for file in 0..size {
        let (above, [here, below @ ..]) = board.split_at_mut(at) else { unreachable!() };
        if above.iter().rev().zip(1i8..).any(|(&q, d)| [q - d, q, q + d].contains(&file)) {
            continue;
        }
        *here = file;
        if below.is_empty() || fill(board, at + 1).is_ok() {
            return Ok(());
        }
    }
    Err(())
}

pub fn solve(n: usize) -> Option<Vec<usize>> {
    let mut board = vec![0; n];
    fill(&mut board, 0).ok()?;
    Some(board.into_iter().map(|f| f as usize).collect())
}
