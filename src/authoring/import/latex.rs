//! The LaTeX of a problem's statement, as text that reads well in a terminal and as Markdown.
//!
//! A command that is not known is dropped from prose, and stands for its own name in a formula. So
//! what it was given is never lost.

use itertools::Itertools;

use crate::support::catalogue::{Locale, say};
use crate::support::text::composed;

/// Groups that nest deeper than this are read as if they had no brackets.
const DEEPEST: usize = 64;
/// Marks the start of a line that is kept as it is. No text file has this character.
const KEPT: char = '\0';

/// Each command with the text that it stands for, and `_` for a space.
const SYMBOLS: &str = "le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > approx ≈ equiv ≡ \
    cdot · times × div ÷ pm ± ast * ldots … dots … cdots … dotsc … vdots ⋮ textellipsis … infty ∞ sum Σ prod Π \
    in ∈ notin ∉ subset ⊂ subseteq ⊆ cup ∪ cap ∩ setminus \\ emptyset ∅ forall ∀ exists ∃ land ∧ wedge ∧ lor ∨ \
    vee ∨ neg ¬ oplus ⊕ to → rightarrow → leftarrow ← gets ← Rightarrow ⇒ leftrightarrow ↔ uparrow ↑ downarrow ↓ \
    lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ lvert | rvert | vert | mid | lbrace { rbrace } sim ~ \
    circ ° prime ' sqrt √ bmod _mod_ mod _mod_ pmod _mod_ ell ℓ alpha α beta β gamma γ delta δ Delta Δ epsilon ε \
    varepsilon ε theta θ lambda λ mu μ pi π rho ρ sigma σ Sigma Σ tau τ phi φ varphi φ omega ω backslash \\ \
    textbackslash \\ textless < textgreater > textasciitilde ~ textunderscore _ quad _ qquad _ ss ß o ø O Ø aa å \
    AA Å ae æ LaTeX LaTeX TeX TeX";
/// Each with how many arguments go with it. None of that is any part of the text.
#[rustfmt::skip]
const LAYOUT: [(&str, usize); 16] = [
    ("illustration", 3), ("vspace", 1), ("hspace", 1), ("label", 1), ("color", 1), ("textcolor", 1),
    ("setlength", 2), ("newcommand", 2), ("renewcommand", 2), ("def", 2), ("cline", 1), ("multicolumn", 2),
    ("multirow", 2), ("href", 1), ("left", 0), ("right", 0),
];
/// In a formula, these only choose a type or a size.
const STYLES: [&str; 8] =
    ["math", "text", "operatorname", "mbox", "big", "Big", "displaystyle", "limits"];

#[derive(Default)]
pub struct Converted {
    pub title: Option<String>,
    pub text: String,
    /// They cannot be shown, and the text says where they were.
    pub has_pictures: bool,
}

pub fn document(source: &str, locale: Locale) -> Converted {
    let mut reader = Reader::new(source, locale);
    let mut text = String::new();
    // A bracket that closes nothing would end the text.
    while !reader.rest.is_empty() {
        text += &reader.group();
    }
    Converted { text: tidy(&text), ..reader.found }
}

/// Markdown is readable as it is, but for its formulas and what only a browser would hide or draw.
pub fn in_markdown(source: &str, locale: Locale) -> Converted {
    let formula = |written: &str| {
        let mut reader = Reader { is_formula: true, ..Reader::new(written, locale) };
        reader.group().split_whitespace().join(" ")
    };
    let picture = say!(locale, "import.picture");
    let mut source = source.to_owned();
    for (open, close) in [("<!--", "-->"), ("{{nextsample", "}}"), ("{{remainingsamples", "}}")] {
        source = replace_spans(&source, open, close, "");
    }
    let mut text = String::new();
    for (at, piece) in source.split('`').enumerate() {
        if at % 2 == 1 {
            text += &format!("`{piece}`");
            continue;
        }
        let piece =
            replace_spans(&replace_spans(piece, "![", ")", &picture), "<img", ">", &picture);
        let piece = piece.replace("\\$", &KEPT.to_string()).replace("$$", "$");
        let parts = piece.split('$').enumerate();
        let mut parts =
            parts.map(|(at, part)| if at % 2 == 1 { formula(part) } else { part.to_owned() });
        text += &parts.join("").replace(KEPT, "$");
    }
    Converted { title: None, has_pictures: text.contains(&picture), text: text.trim().to_owned() }
}

/// Puts `text` in place of all from each `open` to the next `close`.
fn replace_spans(mut source: &str, open: &str, close: &str, text: &str) -> String {
    let mut replaced = String::new();
    while let Some((before, rest)) = source.split_once(open)
        && let Some((_, after)) = rest.split_once(close)
    {
        replaced.extend([before, text]);
        source = after;
    }
    replaced + source
}

/// One space between words, and one blank line between paragraphs.
fn tidy(text: &str) -> String {
    let line = |line: &str| match line.strip_prefix(KEPT) {
        Some(kept) => format!("    {kept}"),
        None => line.split_whitespace().join(" "),
    };
    let lines = text.lines().map(line).dedup_by(|one, next| one.is_empty() && next.is_empty());
    lines.collect_vec().join("\n").trim_matches('\n').to_owned()
}

struct Reader<'a> {
    rest: &'a str,
    locale: Locale,
    is_formula: bool,
    depth: usize,
    /// For each list that is open, the number of its last item if it numbers them.
    lists: Vec<Option<usize>>,
    found: Converted,
}

impl<'a> Reader<'a> {
    fn new(rest: &'a str, locale: Locale) -> Self {
        let (lists, found) = Default::default();
        Self { rest, locale, is_formula: false, depth: 0, lists, found }
    }

    fn skip(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    /// The source up to `end`, which is passed over too.
    fn until(&mut self, end: &str) -> &'a str {
        let (before, after) = self.rest.split_once(end).unwrap_or((self.rest, ""));
        self.rest = after;
        before
    }

    /// The text up to the bracket that closes the group, or to the end.
    fn group(&mut self) -> String {
        let mut text = String::new();
        while !self.rest.is_empty() && !self.skip("}") {
            text += &self.piece();
        }
        text
    }

    fn argument(&mut self) -> String {
        self.rest = self.rest.trim_start();
        if self.skip("[") {
            self.until("]");
        }
        self.piece()
    }

    /// One character, one group, or one command with its arguments.
    fn piece(&mut self) -> String {
        let mut characters = self.rest.chars();
        let Some(first) = characters.next() else { return String::new() };
        self.rest = characters.as_str();
        if self.depth == DEEPEST {
            return first.into();
        }
        self.depth += 1;
        let text = self.after(first);
        self.depth -= 1;
        text
    }

    fn after(&mut self, first: char) -> String {
        match first {
            '{' => return self.group(),
            '\\' => return self.command(),
            '^' if self.is_formula => return raised(&self.argument()),
            '_' if self.is_formula => return format!("_{}", bracketed(&self.argument())),
            '$' => {
                self.skip("$");
                self.is_formula ^= true;
                ""
            }
            '%' => {
                self.until("\n");
                if self.starts_blank_line() { "\n\n" } else { "" }
            }
            '\n' if self.starts_blank_line() => "\n\n",
            '\n' | '~' => " ",
            '&' => {
                if self.is_formula {
                    " "
                } else {
                    " | "
                }
            }
            '-' if !self.is_formula && self.skip("--") => "—",
            '-' if !self.is_formula && self.skip("-") => "–",
            '`' | '\'' if !self.is_formula && self.skip(&first.to_string()) => "\"",
            '`' => "'",
            _ => return first.into(),
        }
        .to_owned()
    }

    fn starts_blank_line(&self) -> bool {
        self.rest.trim_start_matches([' ', '\t']).starts_with('\n')
    }

    fn command(&mut self) -> String {
        let length = self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        if length == 0 {
            return self.escape();
        }
        let (name, rest) = self.rest.split_at(length);
        self.rest = rest.strip_prefix('*').unwrap_or(rest);
        if let Some((_, symbol)) =
            SYMBOLS.split_whitespace().tuples().find(|(known, _)| *known == name)
        {
            let symbol =
                if name == "textunderscore" { symbol.into() } else { symbol.replace('_', " ") };
            return if name == "sqrt" { symbol + &bracketed(&self.argument()) } else { symbol };
        }
        if let Some((_, count)) = LAYOUT.iter().find(|(known, _)| *known == name) {
            (0..*count).for_each(|_| drop(self.argument()));
            return String::new();
        }
        match name {
            "begin" => self.begin(),
            "end" => self.end(),
            "item" => self.item(),
            "problemname" => {
                let title =
                    if self.rest.starts_with('{') { tidy(&self.argument()) } else { String::new() };
                self.found.title = (!title.is_empty()).then_some(title);
                String::new()
            }
            "section" | "subsection" | "subsubsection" | "paragraph" => heading(&self.argument()),
            "frac" | "dfrac" | "tfrac" => {
                format!("{}/{}", bracketed(&self.argument()), bracketed(&self.argument()))
            }
            "binom" => format!("C({}, {})", self.argument(), self.argument()),
            "texttt" if !self.is_formula => format!("`{}`", self.argument()),
            "verb" => {
                let end = self.rest.chars().next().unwrap_or_default().to_string();
                self.skip(&end);
                format!("`{}`", self.until(&end))
            }
            "url" if self.skip("{") => self.until("}").to_owned(),
            "footnote" => format!(" ({})", self.argument()),
            "caption" => format!("\n\n{}\n\n", self.argument()),
            "includegraphics" => {
                self.argument();
                self.picture()
            }
            "par" => "\n\n".to_owned(),
            "newline" => "\n".to_owned(),
            _ if self.is_formula && !STYLES.iter().any(|style| name.starts_with(style)) => {
                name.to_owned()
            }
            _ => String::new(),
        }
    }

    /// What follows a backslash, where that is no letter.
    fn escape(&mut self) -> String {
        let mut characters = self.rest.chars();
        let sign = characters.next().unwrap_or(' ');
        self.rest = characters.as_str();
        let accent = match sign {
            '\\' => return "\n".to_owned(),
            ',' | ';' | ':' | '\n' => return " ".to_owned(),
            '!' | '-' | '/' => return String::new(),
            '(' | ')' | '[' | ']' => {
                self.is_formula = matches!(sign, '(' | '[');
                return String::new();
            }
            '\'' => '\u{301}',
            '`' => '\u{300}',
            '"' => '\u{308}',
            '^' => '\u{302}',
            '~' => '\u{303}',
            _ => return sign.into(),
        };
        match self.argument() {
            letter if letter.is_empty() => sign.into(),
            letter => composed(&format!("{letter}{accent}")),
        }
    }

    fn begin(&mut self) -> String {
        let name = self.argument();
        if self.skip("[") {
            self.until("]");
        }
        match name.as_str() {
            "verbatim" | "lstlisting" => {
                let kept = self.until(&format!("\\end{{{name}}}")).trim_matches('\n');
                return format!(
                    "\n\n{}\n\n",
                    kept.lines().map(|line| format!("{KEPT}{line}")).join("\n")
                );
            }
            "tikzpicture" => {
                self.until("\\end{tikzpicture}");
                return self.picture();
            }
            "Input" | "Output" => return heading(&name),
            "itemize" | "description" => self.lists.push(None),
            "enumerate" => self.lists.push(Some(0)),
            "tabular" | "array" | "minipage" => drop(self.argument()),
            "wrapfigure" => drop([self.argument(), self.argument()]),
            _ => self.is_formula |= is_display(&name),
        }
        "\n\n".to_owned()
    }

    fn end(&mut self) -> String {
        let name = self.argument();
        if ["itemize", "description", "enumerate"].contains(&name.as_str()) {
            self.lists.pop();
        }
        self.is_formula &= !is_display(&name);
        "\n\n".to_owned()
    }

    fn item(&mut self) -> String {
        match self.lists.last_mut() {
            Some(Some(number)) => {
                *number += 1;
                format!("\n{number}. ")
            }
            _ => "\n- ".to_owned(),
        }
    }

    fn picture(&mut self) -> String {
        self.found.has_pictures = true;
        format!("\n\n{}\n\n", say!(self.locale, "import.picture"))
    }
}

fn is_display(environment: &str) -> bool {
    ["equation", "align", "gather", "displaymath"].iter().any(|name| environment.starts_with(name))
}

fn heading(title: &str) -> String {
    format!("\n\n## {title}\n\n")
}

/// In brackets, unless it is one number or one name.
fn bracketed(formula: &str) -> String {
    let formula = formula.trim();
    if formula.chars().all(char::is_alphanumeric) {
        formula.to_owned()
    } else {
        format!("({formula})")
    }
}

fn raised(exponent: &str) -> String {
    let small = |plain: char| {
        "0123456789-°'"
            .chars()
            .zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁻°'".chars())
            .find_map(|(of, small)| (of == plain).then_some(small))
    };
    let all_small: Option<String> = exponent.chars().map(small).collect();
    all_small.unwrap_or_else(|| format!("^{}", bracketed(exponent)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(source: &str) -> String {
        document(source, Locale::En).text
    }

    #[test]
    fn formulas_read_as_they_are_typeset() {
        for (source, wanted) in [
            (r"$n$~($2 \leq n \le 1\,000$)", "n (2 ≤ n ≤ 1 000)"),
            (r"$10^{-3}$, $2^{n-1}$ and $10^6$", "10⁻³, 2^(n-1) and 10⁶"),
            (r"$a_1, \dots, a_{n-1}$", "a_1, …, a_(n-1)"),
            (
                r"\(\frac{a+b}{2} \cdot \sqrt{x} \bmod \max(\mathbf{p}, q)\)",
                "(a+b)/2 · √x mod max(p, q)",
            ),
            (r"``50\%'' --- caf\'e \textit{au} \texttt{lait}", "\"50%\" — café au `lait`"),
        ] {
            assert_eq!(text(source), wanted);
        }
    }

    #[test]
    fn a_document_keeps_its_paragraphs_lists_and_listings() {
        let source = "\\problemname{A $b$}\n% note\n\\illustration{0.3}{a.jpg}{by X}\nOne\ntwo. % why\n\n\
            \\section*{Input}\\begin{enumerate}\\item a\n\\item b\\end{enumerate}\
            \\begin{verbatim}\n#  %.\n\\end{verbatim}\\includegraphics[width=1cm]{p}";
        let Converted { title, text, has_pictures } = document(source, Locale::En);
        assert_eq!((title.as_deref(), has_pictures), (Some("A b"), true));
        assert_eq!(
            text,
            "One two.\n\n## Input\n\n1. a\n2. b\n\n    #  %.\n\n(A picture is left out here.)"
        );
    }

    #[test]
    fn markdown_changes_only_in_its_formulas() {
        let code = "Use `vec![0; n]` (or any list).";
        assert_eq!(in_markdown(code, Locale::En).text, code);
        let converted = in_markdown("Pay \\$5, `$a$`.\n\n- $1 \\le n$", Locale::En);
        assert_eq!(converted.text, "Pay $5, `$a$`.\n\n- 1 ≤ n");
        let converted =
            in_markdown("A<!-- for\nthe `jury --> ![b](c.png)\n{{nextsample}}", Locale::En);
        assert_eq!(converted.text, "A (A picture is left out here.)");
    }

    #[test]
    fn broken_source_loses_no_words() {
        assert_eq!(text("a } b { c \\"), "a b c");
        assert!(text(&format!("{}deep", "{".repeat(100_000))).ends_with("deep"));
    }
}
