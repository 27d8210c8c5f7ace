fn search(chars: &[char], pos: usize, parts: Vec<String>, ways: &mut Vec<Vec<String>>) {
    if pos >= chars.len() - 1 {
        ways.push(parts);
        return;
    }
    for last in pos..chars.len() {
        let word: String = chars[pos..=last].iter().collect();
        let back: String = word.chars().rev().collect();
        if word == back {
            let mut next = parts.clone();
            next.push(word);
            search(chars, pos + 1, next, ways);
        }
    }
}

pub fn solve(s: String) -> Vec<Vec<String>> {
    let chars: Vec<char> = s.chars().collect();
    let mut ways = vec![];
    search(&chars, 0, vec![], &mut ways);
    ways
}

fn main() {
    println!("{:?}", solve(String::from("abba")));
}
