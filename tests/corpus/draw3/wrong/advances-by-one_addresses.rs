fn search<'a>(s: &'a str, start: usize, parts: &mut Vec<&'a str>, found: &mut Vec<String>) {
    if parts.len() == 4 {
        if start == s.len() {
            found.push(parts.join("."));
        }
        return;
    }
    for end in start + 1..=s.len().min(start + 3) {
        let part = &s[start..end];
        if part.len() > 1 && part.starts_with('0') {
            break;
        }
        if part.parse::<u8>().is_ok() {
            parts.push(part);
            search(s, start + 1, parts, found);
            parts.pop();
        }
    }
}

pub fn solve(s: &str) -> Vec<String> {
    let mut found = Vec::new();
    search(s, 0, &mut Vec::new(), &mut found);
    found
}
