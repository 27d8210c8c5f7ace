use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols, mut row, mut col, steps) = (number(), number(), number(), number(), number());
    let mut grid: Vec<Vec<char>> = words.map(|line| line.chars().collect()).collect();

    let mut facing = 0;
    for _ in 0..steps {
        if grid[row][col] == '.' {
            facing = (facing + 1) % 4;
            grid[row][col] = '#';
        } else {
            facing = (facing + 3) % 4;
            grid[row][col] = '.';
        }
        match facing {
            0 => row = (row + rows - 1) % rows,
            1 => col = (col + 1) % cols,
            2 => row = (row + 1) % rows,
            _ => col = (col + cols - 1) % cols,
        }
    }

    for line in &grid {
        println!("{}", line.iter().collect::<String>());
    }
    println!("{row} {col}");
}
