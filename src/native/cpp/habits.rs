//! What Visual Studio and Dev-C++ take, and other compilers refuse.

use crate::language::cpp::includes::Include;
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

/// The stand-ins that the file asks for, under their usual names and as the file spells them.
pub fn headers<'s>(includes: &[Include<'s>]) -> Vec<(&'s str, &'static str)> {
    let mut headers = Vec::new();
    for (name, text) in HEADERS.into_iter().chain(NEWER_HEADERS.map(|name| (name, ""))) {
        for include in includes.iter().filter(|include| include.path.eq_ignore_ascii_case(name)) {
            headers.extend([(name, text), (include.path, text)]);
        }
    }
    headers.sort_unstable();
    headers.dedup();
    if !headers.is_empty() {
        headers.push(("tchar.h", CHARACTERS));
    }
    headers
}

/// Makes each `main` give an `int`, and 0 wherever it gave nothing.
pub fn mend_main(syntax: &Syntax) -> Edits {
    let mut edits = Edits::default();
    for main in mains(syntax) {
        void_of(main).into_iter().for_each(|void| edits.replace(void.span(), "int"));
        let outside_lambdas = main.reach(|node| node.kind() != "lambda_expression");
        let is_bare = |node: &Node| node.kind() == "return_statement" && node.children().is_empty();
        for bare in outside_lambdas.into_iter().filter(is_bare) {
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
pub fn remarks(syntax: &Syntax, includes: &[Include]) -> Vec<Remark> {
    let is_borrowed = |include: &&Include| {
        include.part.is_none()
            && HEADERS.iter().any(|(name, _)| *name == include.in_small_letters())
    };
    let borrowed = includes.iter().find(is_borrowed).map(|include| include.path);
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
