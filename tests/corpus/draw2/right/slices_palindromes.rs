fn is_palindrome(t: &str) -> bool {
    t.chars().eq(t.chars().rev())
}

fn cut(s: &str, start: usize, path: &mut Vec<String>, out: &mut Vec<Vec<String>>) {
    if start == s.len() {
        out.push(path.clone());
        return;
    }
    for end in start + 1..=s.len() {
        let part = &s[start..end];
        if is_palindrome(part) {
            path.push(part.to_string());
            cut(s, end, path, out);
            path.pop();
        }
    }
}

pub fn solve(s: String) -> Vec<Vec<String>> {
    let mut out = Vec::new();
    cut(&s, 0, &mut Vec::new(), &mut out);
    out
}

fn main() {
    println!("{:?}", solve("aab".to_string()));
}
