use std::sync::mpsc::{channel, Sender};

fn explore(n: i32, queens: Vec<(i32, i32)>, out: &Sender<Vec<(i32, i32)>>) {
    let y = queens.len() as i32;
    if y == n {
        out.send(queens).unwrap();
    } else {
        (0..n)
            .filter(|x| !queens.iter().any(|(qy, qx)| qx == x || (qx - x).abs() == y - qy))
            .for_each(|x| explore(n, [&queens[..], &[(y, x)]].concat(), out));
    }
}

fn solve(n: i32) -> usize {
    let (tx, rx) = channel();
    explore(n, vec![], &tx);
    drop(tx);
    rx.iter().count()
}
