//! Rust's syntax, read as the constructs that all languages share.

use crate::syntax::{
    Assign, Call, Construct, Detail, Dialect, Facts, Function, Loop, Node, Parameter,
};

pub struct RustSyntax;

impl Dialect for RustSyntax {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_rust::LANGUAGE.into()
    }

    fn facts(&self) -> Facts {
        Facts {
            value_lists: &[
                "arguments",
                "tuple_expression",
                "range_expression",
                "type_cast_expression",
            ],
            macro_kinds: &["token_tree"],
            input_names: &["stdin", "File", "read_to_string", "from_raw_fd"],
            set_names: &["HashSet", "BTreeSet"],
            ..Facts::default()
        }
    }

    fn is_module(&self, node: Node) -> bool {
        node.kind() == "mod_item" && node.field("body").is_some() && node.is_top_level()
    }

    fn construct<'s>(&self, node: Node<'s>) -> Option<Construct<'s>> {
        Some(match node.kind() {
            "function_item" => Construct::Function(function(node)?),
            "closure_expression" => Construct::Closure {
                variables: bound(node.field("parameters")?),
                body: node.field("body")?,
            },
            "call_expression" => Construct::Call(call(node)?),
            "for_expression" => Construct::Loop(Loop {
                variables: bound(node.field("pattern")?),
                test: None,
                over: node.field("value"),
            }),
            "while_expression" | "loop_expression" => {
                let test = node.field("condition");
                let variables = test.map(bound_by_test).unwrap_or_default();
                Construct::Loop(Loop { variables, test, over: None })
            }
            "if_expression" => {
                let test = node.field("condition")?;
                Construct::Branch { test, variables: bound_by_test(test) }
            }
            "match_arm" => {
                let test = node.field("pattern")?;
                Construct::Branch { test, variables: bound(*test.children().first()?) }
            }
            "let_declaration" => match helper_closure(node) {
                Some(helper) => Construct::Function(helper),
                None => Construct::Assign(declaration(node)?),
            },
            "assignment_expression" | "compound_assignment_expr" => assign(node)?,
            "use_declaration" => Construct::Import(imported(node.field("argument")?)),
            "index_expression" => Construct::item(node, is_plain_index),
            "macro_invocation" | "try_expression" | "match_block" => Construct::Opaque,
            "block" => Construct::Block,
            "identifier" => Construct::Name,
            "string_literal" | "raw_string_literal" | "char_literal" | "line_comment"
            | "block_comment" => Construct::Quoted,
            _ => return None,
        })
    }

    fn detail<'s>(&self, node: Node<'s>) -> Option<Detail<'s>> {
        let first = || node.children().first().copied();
        Some(match node.kind() {
            "binary_expression" => match node.field("operator")?.kind() {
                "&&" | "||" => Detail::Logic(node.children()),
                "==" | "!=" | "<" | "<=" | ">" | ">=" => Detail::Comparison,
                _ => return None,
            },
            "let_chain" => Detail::Logic(node.children()),
            "parenthesized_expression" => Detail::Group(first()?),
            "unary_expression" if node.text().starts_with('!') => Detail::Group(first()?),
            "reference_expression" if node.children().len() == 1 => Detail::Group(first()?),
            "index_expression" => Detail::Index { list: first()?, index: *node.children().get(1)? },
            "continue_expression" => Detail::Continue,
            "break_expression" => Detail::Break,
            "return_expression" => Detail::Return(first()),
            "try_expression" => Detail::MayLeave,
            "macro_invocation" if node.text().starts_with("print") => Detail::Output,
            "expression_statement" if node.text().ends_with(';') => Detail::Drop,
            "integer_literal" | "boolean_literal" => Detail::Literal,
            "let_condition" | "match_pattern" | "range_expression" => Detail::NoValue,
            "const_item" | "static_item" | "array_type" | "enum_item" | "const_block" => {
                Detail::Constant
            }
            "function_item" if node.children().iter().any(is_const) => Detail::Constant,
            _ => return None,
        })
    }

    fn tails<'s>(&self, function: &Function<'s>) -> Vec<Node<'s>> {
        let (mut tails, mut pending) = (Vec::new(), vec![function.body]);
        while function.returns_value
            && let Some(node) = pending.pop()
        {
            match node.kind() {
                "expression_statement" if node.text().ends_with(';') => {}
                "block" | "unsafe_block" | "else_clause" | "expression_statement" => {
                    pending.extend(node.children().pop())
                }
                "if_expression" => pending.extend(
                    ["consequence", "alternative"].into_iter().filter_map(|arm| node.field(arm)),
                ),
                "return_expression" | "loop_expression" | "match_expression"
                | "macro_invocation" => {}
                kind if kind.ends_with("_item") || kind.ends_with("_declaration") => {}
                _ => tails.push(node),
            }
        }
        tails
    }
}

/// The offset at which a statement can be put first in a block.
pub fn start_of_block(block: Node) -> usize {
    let attributes =
        block.children().into_iter().take_while(|n| n.kind() == "inner_attribute_item");
    attributes.last().map_or(block.span().start + 1, |last| last.span().end)
}

fn is_const(part: &Node) -> bool {
    part.kind() == "function_modifiers" && part.text().contains("const")
}

fn function(node: Node) -> Option<Function> {
    let holder = node.parent().and_then(Node::parent);
    let owner = holder.and_then(|holder| match holder.kind() {
        "impl_item" => holder.field("type"),
        "trait_item" => holder.field("name"),
        _ => None,
    });
    let written = node.field("parameters")?.children();
    let parameters = written.iter().filter_map(|parameter| {
        let name = parameter.field("pattern")?;
        let is_primitive = parameter.field("type")?.kind() == "primitive_type";
        let may_be_integer = is_primitive && name.kind() == "identifier";
        Some(Parameter { name, optional: false, may_be_integer })
    });
    Some(Function {
        name: node.field("name")?,
        owner: owner.map(Node::text),
        takes_self: written.iter().any(|parameter| parameter.kind() == "self_parameter"),
        parameters: parameters.collect(),
        body: node.field("body")?,
        returns_value: node.field("return_type").is_some(),
    })
}

/// `let is_safe = |col| ...`. One that calls the function round it is a part of that function's search.
fn helper_closure(node: Node) -> Option<Function> {
    let closure = node.field("value").filter(|value| value.kind() == "closure_expression")?;
    let (name, body) =
        (node.field("pattern").filter(|name| name.is_name())?, closure.field("body")?);
    let outer = node.lineage().find(|outer| outer.kind() == "function_item")?.field("name")?;
    let parameter = |name| Parameter { name, optional: false, may_be_integer: false };
    let parameters = bound(closure.field("parameters")?).into_iter().map(parameter).collect();
    let calls_outer = body.tokens().iter().any(|word| word.text() == outer.text());
    (!calls_outer).then(|| Function::lambda(name, parameters, body, true))
}

fn call(node: Node) -> Option<Call> {
    let mut callee = node.field("function")?;
    if callee.kind() == "generic_function" {
        callee = callee.field("function")?;
    }
    let is_path = callee.kind() == "scoped_identifier";
    let (name, receiver) = match callee.kind() {
        "field_expression" => (callee.field("field")?, callee.field("value")),
        "scoped_identifier" => (callee.field("name")?, callee.field("path")),
        _ => (callee, None),
    };
    Some(Call { name, receiver, is_path, arguments: node.field("arguments")?.children() })
}

/// The variables that a pattern binds. A capital starts a variant or a constant.
pub fn bound(pattern: Node) -> Vec<Node> {
    let parts = pattern
        .reach(|part| !part.kind().starts_with("scoped_") && !part.kind().ends_with("_type"));
    let is_variable = |part: &Node| {
        matches!(part.kind(), "identifier" | "shorthand_field_identifier")
            && !part.text().starts_with(char::is_uppercase)
    };
    parts.into_iter().filter(is_variable).collect()
}

/// The variables of `if let` and `while let`.
fn bound_by_test(test: Node) -> Vec<Node> {
    let parts = test.reach(|part| part.kind() == "let_chain").into_iter();
    let lets = parts.filter(|part| part.kind() == "let_condition");
    lets.filter_map(|part| part.field("pattern")).flat_map(bound).collect()
}

fn declaration(node: Node) -> Option<Assign> {
    let value = node.field("value")?;
    Some(Assign::plain(bound(node.field("pattern")?), value, may_be_integer(value)))
}

fn assign(node: Node) -> Option<Construct> {
    let (target, value) = (node.field("left")?, node.field("right")?);
    let assign = Assign::plain(vec![target], value, may_be_integer(value));
    Some(Construct::Assign(assign.by(node.field("operator"), target)))
}

/// Whether a probe should look at a variable with this value. One that is no integer does no harm,
/// unless it has moved or is borrowed, so the usual ways to make a collection are left out.
fn may_be_integer(value: Node) -> bool {
    match value.kind() {
        "call_expression" => call(value).is_some_and(|call| {
            let makes =
                ["clone", "to_vec", "to_owned", "collect", "new", "default", "with_capacity"];
            !makes.contains(&call.name.text())
        }),
        "macro_invocation"
        | "array_expression"
        | "struct_expression"
        | "reference_expression"
        | "closure_expression"
        | "range_expression"
        | "boolean_literal" => false,
        _ => true,
    }
}

/// The names that a `use` brings in.
fn imported<'s>(argument: Node<'s>) -> Vec<Node<'s>> {
    let lists = |part: Node| matches!(part.kind(), "use_list" | "scoped_use_list");
    let last_name = |part: Node<'s>| match part.kind() {
        "identifier" => Some(part),
        _ => part.field("alias").or(part.field("name")),
    };
    argument.reach(lists).into_iter().filter_map(last_name).collect()
}

fn is_plain_index(index: Node) -> bool {
    let uncast =
        if index.kind() == "type_cast_expression" { index.field("value") } else { Some(index) };
    uncast.is_some_and(|uncast| matches!(uncast.kind(), "identifier" | "integer_literal"))
}
