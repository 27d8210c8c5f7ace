//! What the languages with braces spell alike: statements, operators, and what is put round them.

use crate::model::failure::{Complaint, Place};
use crate::syntax::mutants::{Choice, Phrase, Switches};
use crate::syntax::{Assign, Construct, Detail, Edits, Loop, Node, Shift};

pub fn construct(node: Node) -> Option<Construct> {
    Some(match node.kind() {
        "for_statement" => Construct::Loop(Loop {
            variables: counters(node),
            test: node.field("condition"),
            over: None,
        }),
        "while_statement" | "do_statement" => {
            Construct::Loop(Loop { variables: Vec::new(), test: test_of(node), over: None })
        }
        "if_statement" => Construct::Branch { test: test_of(node)?, variables: Vec::new() },
        "assignment_expression" => {
            let (target, value, operator) =
                (node.field("left")?, node.field("right")?, node.field("operator")?.text());
            let shift = Shift::of(target, operator, value);
            Construct::Assign(Assign {
                targets: vec![target],
                value,
                may_be_integer: true,
                is_compound: operator != "=",
                shift,
            })
        }
        "update_expression" => {
            let shift = Some(if node.text().starts_with("++") || node.text().ends_with("++") {
                Shift::Up
            } else {
                Shift::Down
            });
            Construct::Assign(Assign {
                targets: node.children(),
                value: node,
                may_be_integer: true,
                is_compound: true,
                shift,
            })
        }
        "identifier" => Construct::Name,
        "string_literal" | "comment" | "line_comment" | "block_comment" => Construct::Quoted,
        _ => return None,
    })
}

/// A statement's condition, without the brackets that belong to the statement.
fn test_of(statement: Node) -> Option<Node> {
    statement.field("condition")?.children().pop()
}

/// The variables that the first part of a `for` sets, or names.
fn counters(looped: Node) -> Vec<Node> {
    let start = looped.field("initializer").or(looped.field("init"));
    if let Some(name) = start.filter(|start| start.is_name()) {
        return vec![name];
    }
    let targets = |part: Node<'_>| matches!(part.construct(), Construct::Assign(_));
    let assignments =
        start.map(Node::descendants).unwrap_or_default().into_iter().filter(|part| targets(*part));
    assignments.filter_map(|assignment| assignment.names().first().copied()).collect()
}

pub fn detail(node: Node) -> Option<Detail> {
    let first = || node.children().first().copied();
    Some(match node.kind() {
        _ if is_bookkeeping(node) => Detail::Bookkeeping,
        "binary_expression" => match node.field("operator")?.kind() {
            "&&" | "||" | "and" | "or" => Detail::Logic(node.children()),
            "==" | "!=" | "<" | "<=" | ">" | ">=" => Detail::Comparison,
            _ => return None,
        },
        "parenthesized_expression" => Detail::Group(first()?),
        "unary_expression" if matches!(node.field("operator")?.kind(), "!" | "not") => {
            Detail::Group(first()?)
        }
        "break_statement" => Detail::Break,
        "continue_statement" => Detail::Continue,
        "return_statement" => Detail::Return(first()),
        "expression_statement" if prints(node) => Detail::Output,
        "expression_statement" => Detail::Drop,
        "number_literal" | "decimal_integer_literal" | "true" | "false" => Detail::Literal,
        _ => return None,
    })
}

fn is_bookkeeping(node: Node) -> bool {
    let kinds = [
        "declaration",
        "local_variable_declaration",
        "assignment_expression",
        "update_expression",
        "comma_expression",
    ];
    kinds.contains(&node.kind())
        && node.parent().is_some_and(|looped| {
            looped.kind() == "for_statement" && looped.field("condition") != Some(node)
        })
}

fn prints(statement: Node) -> bool {
    let starts = ["cout", "std::cout", "printf", "puts", "putchar", "System.out.print", "bw.write"];
    starts.iter().any(|start| statement.text().starts_with(start))
}

/// Has `probe` run first, with the statement in a block that can stand wherever it did.
pub fn before_statement(statement: Node, probe: &str, edits: &mut Edits) {
    // A label has to stay on its loop.
    let whole =
        statement.parent().filter(|outer| outer.kind() == "labeled_statement").unwrap_or(statement);
    edits.wrap(whole.span(), &format!("{{{probe};"), "}");
}

pub fn spell(phrase: Phrase) -> String {
    match phrase {
        Phrase::Truth(truth) => truth.to_string(),
        Phrase::And => "&&".to_owned(),
        Phrase::Or => "||".to_owned(),
        Phrase::Not(test) => format!("!({test})"),
        Phrase::Plus(number, amount) => format!("({number}) + {amount}"),
        Phrase::Either { test, then, or } => format!("{test} ? {then} : {or}"),
        // GNU's form, which C has too, works the value out once.
        Phrase::Extreme(which, best, new) => {
            let sign = if which == "max" { '>' } else { '<' };
            format!("({{ long long __new = ({new}); __new {sign} {best} ? __new : {best}; }})")
        }
        Phrase::InPlaceOf { new, .. } => new.to_owned(),
        Phrase::Statement(code) => format!("{code};"),
        Phrase::When(test, statement) => format!("if ({test}) {{ {statement} }}"),
        // These are in each language's library.
        Phrase::Absolute(_) | Phrase::Pop { .. } | Phrase::Add { .. } | Phrase::Remove { .. } => {
            String::new()
        }
    }
}

/// `on` is the function that says whether a mutant is on.
pub fn switch_expression(expression: Node, choices: &[Choice], on: &str, edits: &mut Edits) {
    let option = |Choice { number, code }: &Choice| format!("{on}({number}) ? ({code}) : ");
    edits.wrap(
        expression.span(),
        &format!(" ({}(", choices.iter().map(option).collect::<String>()),
        "))",
    );
}

pub fn switch_statement(statement: Node, switches: &Switches, on: &str, edits: &mut Edits) {
    let guarded = |Choice { number, code }: &Choice| format!(" if ({on}({number})) {{ {code} }} ");
    let mut before: String = switches.before.iter().map(guarded).collect();
    let mut after: String = switches.after.iter().map(guarded).collect();
    if !switches.instead.is_empty() {
        before.extend(switches.instead.iter().map(|choice| guarded(choice) + "else"));
        (before, after) = (before + " {", "}".to_owned() + &after);
    }
    // In a block, braces would end the scope of what the statement declares.
    let in_block =
        statement.parent().is_some_and(|outer| matches!(outer.construct(), Construct::Block));
    if in_block {
        edits.wrap(statement.span(), &before, &after);
    } else if !(before.is_empty() && after.is_empty()) {
        edits.wrap(statement.span(), &format!("{{{before}"), &format!("{after}}}"));
    }
}

/// Reads `FILE:LINE: error: MESSAGE`, which may have a column after the line.
pub fn complaint(said: &str, file: &str) -> Option<Complaint> {
    let (place, message) = said.strip_prefix(file)?.strip_prefix(':')?.split_once("error: ")?;
    Some(Complaint {
        message: message.to_owned(),
        places: vec![self::place(place)?],
        ..Complaint::default()
    })
}

/// Reads `LINE:` or `LINE:COLUMN:`.
pub fn place(text: &str) -> Option<Place> {
    let mut numbers = text.split(':').map_while(|number| number.parse::<usize>().ok());
    let (line, column) = (numbers.next()? as u32, numbers.next().unwrap_or(0));
    Some(Place { line, columns: column..column + 1, label: None })
}
