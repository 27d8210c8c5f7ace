//! C++'s syntax, read as the constructs that all languages share.

use super::macros;
use crate::language::braces;
use crate::syntax::{
    Assign, Call, Construct, Detail, Dialect, Facts, Function, Loop, Node, Parameter, Syntax,
};

pub struct CppSyntax;

impl Dialect for CppSyntax {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_cpp::LANGUAGE.into()
    }

    fn respell(&self, syntax: &Syntax) -> Option<Vec<u8>> {
        macros::respell(syntax)
    }

    fn facts(&self) -> Facts {
        Facts {
            value_lists: &["argument_list", "subscript_argument_list", "conditional_expression"],
            macro_kinds: &["preproc_arg"],
            input_names: &["cin", "scanf", "scanf_s", "getchar", "gets", "stdin", "read"],
            set_names: &["set", "unordered_set"],
            has_implicit_receiver: true,
            ..Facts::default()
        }
    }

    fn is_module(&self, node: Node) -> bool {
        node.kind() == "namespace_definition" && node.is_top_level()
    }

    fn construct<'s>(&self, node: Node<'s>) -> Option<Construct<'s>> {
        if let Some(lambda) = named_lambda(node) {
            return Some(Construct::Function(lambda));
        }
        Some(match node.kind() {
            "function_definition" => Construct::Function(function(node)?),
            "lambda_expression" if node.parent().and_then(named_lambda).is_none() => {
                Construct::Closure {
                    variables: parameters(node).iter().map(|parameter| parameter.name).collect(),
                    body: node.field("body")?,
                }
            }
            "call_expression" => Construct::Call(call(node)?),
            "for_range_loop" => Construct::Loop(Loop {
                variables: node.field("declarator")?.names(),
                test: None,
                over: node.field("right"),
            }),
            "init_declarator" => {
                let (declared, value) = (node.field("declarator")?, node.field("value")?);
                let targets = vec![*declared.names().first()?];
                let may_be_integer = declared.is_name() && !is_list(value);
                Construct::Assign(Assign::plain(targets, value, may_be_integer))
            }
            "subscript_expression" => Construct::item(node, |index| {
                matches!(index.kind(), "identifier" | "number_literal")
            }),
            "preproc_include" | "using_declaration" => Construct::Import(Vec::new()),
            "compound_statement" => Construct::Block,
            "namespace_identifier" => Construct::Name,
            "char_literal" | "raw_string_literal" => Construct::Quoted,
            _ => return braces::construct(node),
        })
    }

    fn detail<'s>(&self, node: Node<'s>) -> Option<Detail<'s>> {
        Some(match node.kind() {
            "subscript_expression" => {
                Detail::Index { list: node.field("argument")?, index: index(node)? }
            }
            "return_statement" if gives_nothing(node) => Detail::Return(None),
            "initializer_list" | "argument_list" | "null" | "string_literal"
            | "lambda_expression" => Detail::NoValue,
            "declaration" if node.parent()?.kind() == "condition_clause" => Detail::NoValue,
            "declaration" | "function_definition" if is_constant(node) => Detail::Constant,
            "array_declarator"
            | "template_argument_list"
            | "enum_specifier"
            | "static_assert_declaration"
            | "sizeof_expression"
            | "parameter_list"
            | "preproc_if" => Detail::Constant,
            _ => return braces::detail(node),
        })
    }
}

pub fn is_list(value: Node) -> bool {
    matches!(value.kind(), "initializer_list" | "argument_list")
}

fn is_constant(declaration: Node) -> bool {
    let qualifiers =
        declaration.children().into_iter().filter(|part| part.kind() == "type_qualifier");
    let words = Vec::from_iter(qualifiers.map(Node::text));
    words.contains(&"constexpr")
        || (words.contains(&"const") && declaration.kind() == "declaration")
}

/// Whether a `return` may be of a call that gives nothing, which no probe can pass on.
fn gives_nothing(statement: Node) -> bool {
    let is_holder =
        |outer: &Node| matches!(outer.kind(), "function_definition" | "lambda_expression");
    let given_type = || statement.lineage().find(is_holder)?.field("type");
    statement.children().first().is_some_and(|value| value.kind() == "call_expression")
        && given_type().is_none_or(|given| matches!(given.text(), "void" | "auto"))
}

/// The part of a declarator that has the parameters, under any `*` or `&`.
fn head(function: Node) -> Option<Node> {
    let mut parts = function.field("declarator")?.descendants().into_iter();
    parts.find(|part| part.kind().ends_with("function_declarator"))
}

fn function(node: Node) -> Option<Function> {
    let declared = head(node)?.field("declarator")?;
    let class =
        node.parent().filter(|list| list.kind() == "field_declaration_list").and_then(Node::parent);
    let owner = declared.field("scope").or(class.and_then(|class| class.field("name")));
    let body = node.field("body")?;
    let is_value = |gives: Node| match gives.text() {
        "auto" => returns_value(body),
        written => written != "void",
    };
    Some(Function {
        name: declared.field("name").unwrap_or(declared),
        owner: owner.map(Node::text),
        takes_self: owner.is_some(),
        parameters: parameters(node),
        body,
        returns_value: node.field("type").is_some_and(is_value),
    })
}

/// Whether a function that leaves its type to the compiler has a `return` with a value.
fn returns_value(body: Node) -> bool {
    let parts = body.reach(|inner| inner.kind() != "lambda_expression");
    parts.iter().any(|inner| inner.kind() == "return_statement" && !inner.children().is_empty())
}

/// `auto go = [&](int row) { ... }`, or the same given to a variable that was declared before.
fn named_lambda(node: Node) -> Option<Function> {
    let (name, lambda) = match node.kind() {
        "init_declarator" => (node.field("declarator")?, node.field("value")?),
        "assignment_expression" => (node.field("left")?, node.field("right")?),
        _ => return None,
    };
    if lambda.kind() != "lambda_expression" {
        return None;
    }
    let body = lambda.field("body")?;
    Some(Function::lambda(name, parameters(lambda), body, returns_value(body)))
}

fn parameters(function: Node) -> Vec<Parameter> {
    let list = head(function).and_then(|head| head.field("parameters"));
    let written = list.map(Node::children).unwrap_or_default();
    let parameters = written.into_iter().filter_map(|node| {
        let (declared, kind) = (node.field("declarator")?, node.field("type")?);
        let is_simple =
            matches!(kind.kind(), "primitive_type" | "sized_type_specifier" | "type_identifier");
        Some(Parameter {
            name: *declared.names().first()?,
            optional: node.field("default_value").is_some(),
            may_be_integer: declared.is_name() && is_simple,
        })
    });
    parameters.collect()
}

fn call(node: Node) -> Option<Call> {
    let (callee, arguments) = (node.field("function")?, node.field("arguments")?.children());
    let (name, receiver) = match callee.kind() {
        "field_expression" => (callee.field("field")?, callee.field("argument")),
        "qualified_identifier" => (callee.field("name")?, callee.field("scope")),
        "template_function" => (callee.field("name")?, None),
        _ => (handed_itself(node, callee, &arguments).unwrap_or(callee), None),
    };
    Some(Call { name, receiver, is_path: callee.kind() == "qualified_identifier", arguments })
}

/// In `self(self, row + 1)`, the name of the lambda that `self` stands for.
fn handed_itself<'s>(node: Node<'s>, callee: Node<'s>, arguments: &[Node]) -> Option<Node<'s>> {
    if arguments.first()?.text() != callee.text() {
        return None;
    }
    let is_it = |first: &Parameter| first.name.text() == callee.text();
    let mut lambdas = node.lineage().filter_map(named_lambda);
    Some(lambdas.find(|lambda| lambda.parameters.first().is_some_and(is_it))?.name)
}

pub fn index(subscript: Node) -> Option<Node> {
    subscript.field("indices")?.children().pop()
}
