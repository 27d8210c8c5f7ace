//! What Visual Studio and Dev-C++ take, and other compilers refuse.

use super::links::included;
use crate::model::part::Part;
use crate::model::remark::Remark;
use crate::syntax::{Construct, Edits, Node, Syntax};

const CONSOLE: &str = "#ifdef __cplusplus\nextern \"C\" {\n#endif
int getch(void), _getch(void);\nvoid clrscr(void);\n#ifdef __cplusplus\n}\n#endif\n";
const CHARACTERS: &str = "#define _tmain main\n#define _TCHAR char\n#define TCHAR char\n";
const WINDOWS: &str =
    "#include <stdlib.h>\n#include <string.h>\n#define Sleep(time) ((void)(time))\n";

/// Stand-ins for their headers, by name. Each is used only where the host has no such file.
const HEADERS: [(&str, &str); 9] = [
    ("pch.h", ""),
    ("stdafx.h", "#include <stdio.h>\n#include <tchar.h>\n"),
    ("targetver.h", ""),
    ("sdkddkver.h", ""),
    ("tchar.h", CHARACTERS),
    ("conio.h", CONSOLE),
    ("windows.h", WINDOWS),
    ("process.h", "#include <stdlib.h>\n"),
    ("dos.h", ""),
];

/// Standard headers that Visual Studio has, and that an older library lacks. An editor adds them by
/// itself, so an empty file often does.
const NEWER_HEADERS: [&str; 3] = ["format", "print", "expected"];

/// MinGW has both of its own, and its headers do not build with these.
pub const FLAGS: &[&str] =
    if cfg!(windows) { &[] } else { &["-Dscanf_s=scanf", "-D__int64=long long"] };

/// The stand-ins, under their usual names and as the file spells them. Windows ignores case.
pub fn headers<'s>(syntax: &'s Syntax) -> Vec<(&'s str, &'static str)> {
    let text = |name| stand_in(name).or(NEWER_HEADERS.contains(&name).then_some(""));
    let wanted = included(syntax).into_iter().filter_map(|name| Some((name, text(name)?)));
    let mut headers: Vec<_> = wanted.collect();
    headers.sort_unstable();
    headers.dedup();
    if !headers.is_empty() {
        headers.push(("tchar.h", CHARACTERS));
    }
    headers
}

fn stand_in(name: &str) -> Option<&'static str> {
    HEADERS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, text)| *text)
}

/// Makes each `main` give an `int`, and 0 wherever it gave nothing.
pub fn mend_main(syntax: &Syntax) -> Edits {
    let mut edits = Edits::default();
    for main in mains(syntax) {
        void_of(main).into_iter().for_each(|void| edits.replace(void.span(), "int"));
        let own = main.reach(|node| node.kind() != "lambda_expression");
        let is_bare = |node: &Node| node.kind() == "return_statement" && node.children().is_empty();
        for bare in own.into_iter().filter(is_bare) {
            edits.wrap(bare.last_token().span(), " 0", "");
        }
    }
    edits
}

pub fn mains<'s>(syntax: &'s Syntax) -> Vec<Node<'s>> {
    let is_main = |item: &Node| match item.construct() {
        Construct::Function(function) => function.name.text() == "main",
        _ => false,
    };
    syntax.root().children().into_iter().filter(is_main).collect()
}

fn void_of(function: Node) -> Option<Node> {
    function.field("type").filter(|kind| kind.text() == "void")
}

/// The habits that the file has.
pub fn remarks(syntax: &Syntax, parts: &[Part]) -> Vec<Remark> {
    let is_own = |name: &str| parts.iter().any(|part| part.name().eq_ignore_ascii_case(name));
    let borrowed =
        included(syntax).into_iter().find(|name| stand_in(name).is_some() && !is_own(name));
    let mut spellings = Vec::from_iter(borrowed);
    if mains(syntax).into_iter().any(|main| void_of(main).is_some()) {
        spellings.push("void main");
    }
    if syntax.words("__int64").any(|word| !syntax.is_quoted(word.start)) {
        spellings.push("__int64");
    }
    let spellings = Vec::from_iter(spellings.into_iter().map(str::to_owned));
    Vec::from_iter((!spellings.is_empty()).then_some(Remark::NotStandard(spellings)))
}
