fn climb(here: usize, n: usize, broken: &[usize], way: &mut Vec<usize>) {
    if here == n {
        println!("{}", way.iter().map(|step| step.to_string()).collect::<Vec<_>>().join(" "));
        return;
    }
    for step in here + 1..=here + 3 {
        if step <= n && broken.contains(&step) {
            way.push(step);
            climb(step, n, broken, way);
            way.pop();
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    climb(0, numbers[0], &numbers[1..], &mut Vec::new());
    println!("end");
}
