use std::io::{stdin, Read};

fn ahead(pos: (usize, usize), d: usize) -> (usize, usize) {
    match d {
        0 => (pos.0 - 1, pos.1),
        1 => (pos.0, pos.1 + 1),
        2 => (pos.0 + 1, pos.1),
        _ => (pos.0, pos.1 - 1),
    }
}

fn main() {
    let mut buf = String::new();
    stdin().read_to_string(&mut buf).unwrap();
    let v: Vec<usize> = buf.split_ascii_whitespace().map(|t| t.parse().unwrap()).collect();
    let m = v[1];
    let mut pos = (v[2], v[3]);
    let mut d = v[4];
    let mut room: Vec<Vec<usize>> = v[5..].chunks(m).map(|row| row.to_vec()).collect();

    let mut cleaned = 0;
    loop {
        if room[pos.0][pos.1] == 0 {
            room[pos.0][pos.1] = 2;
            cleaned += 1;
        }
        let has_dirt = (0..4).map(|k| ahead(pos, k)).any(|(r, c)| room[r][c] == 0);
        if has_dirt {
            d = (d + 3) % 4;
            let front = ahead(pos, d);
            if room[front.0][front.1] == 0 {
                pos = front;
            }
        } else {
            d = (d + 2) % 4;
            let back = ahead(pos, d);
            if room[back.0][back.1] == 1 {
                break;
            }
            pos = back;
        }
    }
    println!("{}", cleaned);
}
