fn climb(way: Vec<usize>, n: usize, broken: &[usize]) {
    let here = way.last().copied().unwrap_or(0);
    if here == n {
        println!("{}", way.iter().map(|step| step.to_string()).collect::<Vec<_>>().join(" "));
    }
    (1..=3).map(|stride| here + stride).filter(|step| *step <= n && !broken.contains(step)).for_each(|step| {
        climb([way.clone(), vec![step]].concat(), n, broken);
    });
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    climb(Vec::new(), numbers[0], &numbers[1..]);
    println!("end");
}
