fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut stack: Vec<(usize, Vec<usize>)> = vec![(0, Vec::new())];
    while let Some((here, way)) = stack.pop() {
        if here == numbers[0] {
            println!("{}", way.iter().map(|step| step.to_string()).collect::<Vec<_>>().join(" "));
        }
        for step in [here + 3, here + 2, here + 1] {
            if step <= numbers[0] && !numbers[1..].contains(&step) {
                let mut longer = way.clone();
                longer.push(step);
                stack.push((step, longer));
            }
        }
    }
    println!("end");
}
