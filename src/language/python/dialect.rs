//! Python's syntax, read as the constructs that all languages share.

use crate::syntax::{
    Assign, Call, Construct, Detail, Dialect, Facts, Function, Loop, Node, Parameter,
};

pub struct PythonSyntax;

impl Dialect for PythonSyntax {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }

    fn facts(&self) -> Facts {
        Facts {
            value_lists: &[
                "argument_list",
                "tuple",
                "list",
                "set",
                "yield",
                "expression_list",
                "slice",
                "conditional_expression",
                "unary_operator",
            ],
            input_names: &["input", "stdin", "open", "fileinput"],
            import_functions: &["__import__", "import_module"],
            set_names: &["set", "frozenset"],
            shares_lists: true,
            ..Facts::default()
        }
    }

    fn is_module(&self, node: Node) -> bool {
        node.kind() == "class_definition" && node.is_top_level()
    }

    fn construct<'s>(&self, node: Node<'s>) -> Option<Construct<'s>> {
        Some(match node.kind() {
            "function_definition" => Construct::Function(function(node)?),
            "assignment" | "augmented_assignment" => {
                named_lambda(node).map(Construct::Function).or_else(|| assign(node))?
            }
            "lambda" => Construct::Closure {
                variables: parameters(node).iter().map(|parameter| parameter.name).collect(),
                body: node.field("body")?,
            },
            "call" => Construct::Call(call(node)?),
            "for_statement" => Construct::Loop(Loop {
                variables: bound(node.field("left")?),
                test: None,
                over: node.field("right"),
            }),
            "while_statement" => {
                let test = node.field("condition");
                Construct::Loop(Loop { variables: Vec::new(), test, over: None })
            }
            "list_comprehension"
            | "set_comprehension"
            | "dictionary_comprehension"
            | "generator_expression" => Construct::Loop(comprehension(node)?),
            "if_statement" | "elif_clause" => {
                Construct::Branch { test: node.field("condition")?, variables: Vec::new() }
            }
            "named_expression" => {
                let (name, value) = (node.field("name")?, node.field("value")?);
                Construct::Assign(Assign::plain(vec![name], value, true))
            }
            "subscript" => Construct::item(node, |index| {
                matches!(index.kind(), "identifier" | "integer") || index.text() == "-1"
            }),
            "import_statement" | "import_from_statement" => Construct::Import(Vec::new()),
            "block" | "module" => Construct::Block,
            "identifier" => Construct::Name,
            "string_content" | "comment" => Construct::Quoted,
            _ => return None,
        })
    }

    fn detail<'s>(&self, node: Node<'s>) -> Option<Detail<'s>> {
        let first = || node.children().first().copied();
        Some(match node.kind() {
            "boolean_operator" => Detail::Logic(node.children()),
            "parenthesized_expression" | "not_operator" => Detail::Group(first()?),
            "comparison_operator" => {
                match (&node.children()[..], node.field("operators")?.kind()) {
                    (&[key, list], "in" | "not in") => Detail::Member { list, key },
                    _ => Detail::Comparison,
                }
            }
            "if_clause" => Detail::Filter(first()?),
            "subscript" => {
                Detail::Index { list: node.field("value")?, index: node.field("subscript")? }
            }
            "continue_statement" => Detail::Continue,
            "break_statement" => Detail::Break,
            "return_statement" => Detail::Return(first()),
            "delete_statement" => Detail::Shrinks(first()?.field("value")?),
            "global_statement" | "nonlocal_statement" => Detail::ScopeNote,
            "expression_statement" if node.text().starts_with("print(") => Detail::Output,
            "expression_statement" => Detail::Drop,
            "integer" | "true" | "false" | "none" => Detail::Literal,
            "slice"
            | "keyword_argument"
            | "list_splat"
            | "dictionary_splat"
            | "generator_expression" => Detail::NoValue,
            "type" | "string" | "decorator" | "case_pattern" => Detail::Constant,
            _ => return None,
        })
    }
}

fn function(node: Node) -> Option<Function> {
    let decorated = node.parent().filter(|parent| parent.kind() == "decorated_definition");
    let holder = decorated.unwrap_or(node).parent().and_then(Node::parent);
    let class = holder.filter(|holder| holder.kind() == "class_definition");
    let owner = class.and_then(|class| class.field("name")).map(Node::text);
    let decorators = decorated.map(Node::children).unwrap_or_default();
    let is_static = decorators.iter().any(|decorator| decorator.text() == "@staticmethod");
    let takes_self = owner.is_some() && !is_static;

    let body = node.field("body")?;
    let statements = statements_in(body);
    let gives = |inner: &Node| inner.kind() == "return_statement" && !inner.children().is_empty();
    Some(Function {
        name: node.field("name")?,
        owner,
        takes_self,
        parameters: parameters(node).into_iter().skip(takes_self.into()).collect(),
        body,
        returns_value: statements.iter().any(gives),
    })
}

/// The statements of a function's body, among other nodes, but not those of a function within it.
pub fn statements_in(body: Node) -> Vec<Node> {
    body.reach(|inner| !matches!(inner.kind(), "function_definition" | "expression_statement"))
}

/// `count = lambda row: ...`
fn named_lambda(node: Node) -> Option<Function> {
    let lambda = node.field("right").filter(|value| value.kind() == "lambda")?;
    let name = node.field("left").filter(|name| name.kind() == "identifier")?;
    Some(Function::lambda(name, parameters(lambda), lambda.field("body")?, true))
}

fn parameters<'s>(function: Node<'s>) -> Vec<Parameter<'s>> {
    let written = function.field("parameters").map(Node::children).unwrap_or_default();
    // A bare `*` or `/` has no name, and is no parameter.
    let parameter = |node: Node<'s>| {
        let optional = node.field("value").is_some() || node.text().starts_with('*');
        Some(Parameter { name: *node.names().first()?, optional, may_be_integer: true })
    };
    written.into_iter().filter_map(parameter).collect()
}

fn call(node: Node) -> Option<Call> {
    let (callee, list) = (node.field("function")?, node.field("arguments")?);
    let arguments = if list.kind() == "argument_list" { list.children() } else { vec![list] };
    let (name, receiver) = match callee.kind() {
        "list_splat" => (*callee.children().first()?, None),
        "attribute" => (callee.field("attribute")?, callee.field("object")),
        _ => (callee, None),
    };
    Some(Call { name, receiver, is_path: false, arguments })
}

/// The `for` clauses of a comprehension.
pub fn clauses(node: Node) -> Vec<Node> {
    node.children().into_iter().filter(|part| part.kind() == "for_in_clause").collect()
}

fn comprehension(node: Node) -> Option<Loop> {
    let clauses = clauses(node);
    let targets = clauses.iter().rev().filter_map(|clause| clause.field("left"));
    let variables = targets.flat_map(bound).collect();
    Some(Loop { variables, test: None, over: clauses.first()?.field("right") })
}

/// The names and the items that a target binds.
fn bound(target: Node) -> Vec<Node> {
    target.frontier(|node| matches!(node.kind(), "pattern_list" | "tuple_pattern" | "list_pattern"))
}

fn assign(node: Node) -> Option<Construct> {
    let (target, value) = (node.field("left")?, node.field("right")?);
    let never_integer =
        ["list", "list_comprehension", "set", "dictionary", "string", "true", "false"];
    let assign = Assign::plain(bound(target), value, !never_integer.contains(&value.kind()));
    Some(Construct::Assign(assign.by(node.field("operator"), target)))
}
