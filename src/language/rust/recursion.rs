//! Says where a full stack came from. The fault leaves no trace of a line, so the text is read.

use crate::model::observation::{Crash, CrashKind};

pub fn locate(crash: &mut Crash, source: &str) {
    if crash.kind != CrashKind::Recursion || !crash.lines.is_empty() {
        return;
    }
    let raw_memory = ["*const ", "*mut ", "ptr::", "_unchecked", "transmute", "asm!"];
    if source.contains("unsafe") && raw_memory.iter().any(|word| source.contains(word)) {
        // With these, a memory fault need not be the stack's.
        crash.kind = CrashKind::Other;
    } else {
        crash.lines.extend(recursive_call(source));
    }
}

/// The first line on which a function calls itself.
fn recursive_call(source: &str) -> Option<u32> {
    // The functions that are open, each with the depth of braces outside it.
    let mut open: Vec<(&str, usize)> = Vec::new();
    let mut depth = 0_usize;
    for (line, number) in source.lines().zip(1..) {
        let mut code = line.split("//").next().unwrap_or_default();
        let braces = |brace| code.matches(brace).count();
        let (opened, closed) = (braces('{'), braces('}'));
        if let Some((_, rest)) = code.split_once("fn ") {
            let (name, rest) = rest.split_at(rest.find(['(', '<']).unwrap_or(rest.len()));
            open.push((name.trim(), depth));
            code = rest;
        }
        if open.last().is_some_and(|(name, _)| calls(code, name)) {
            return Some(number);
        }
        depth = (depth + opened).saturating_sub(closed);
        open.retain(|(_, outside)| closed == 0 || depth > *outside);
    }
    None
}

fn calls(code: &str, name: &str) -> bool {
    code.match_indices(&format!("{name}(")).any(|(at, _)| {
        let before = &code[..at];
        let elsewhere = |c: char| c.is_alphanumeric() || ['_', ':', '.'].contains(&c);
        !before.ends_with(elsewhere) || before.ends_with("self.") || before.ends_with("Self::")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_call_from_within_counts() {
        let source = "fn a() {\n}\nfn place(\n    r: u8,\n) {\n    a();\n    grader::place(r, 0);\n    place(r);\n}";
        assert_eq!(recursive_call(source), Some(8));
        assert_eq!(recursive_call("fn a() {}\nfn b() {\n    a();\n}"), None);
    }
}
