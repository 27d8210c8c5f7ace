//! Java's syntax, read as the constructs that all languages share.

use crate::language::braces;
use crate::syntax::{
    Assign, Call, Construct, Detail, Dialect, Facts, Function, Loop, Node, Parameter,
};

pub struct JavaSyntax;

impl Dialect for JavaSyntax {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_java::LANGUAGE.into()
    }

    fn facts(&self) -> Facts {
        Facts {
            value_lists: &["argument_list", "dimensions_expr", "ternary_expression"],
            input_names: &["in", "readln"],
            set_names: &["HashSet", "TreeSet", "Set"],
            list_names: &[
                "List",
                "ArrayList",
                "LinkedList",
                "Stack",
                "Deque",
                "ArrayDeque",
                "Vector",
            ],
            shares_lists: true,
            has_implicit_receiver: true,
            has_only_methods: true,
            ..Facts::default()
        }
    }

    fn is_module(&self, node: Node) -> bool {
        node.kind() == "class_declaration"
    }

    fn construct<'s>(&self, node: Node<'s>) -> Option<Construct<'s>> {
        Some(match node.kind() {
            "method_declaration" => Construct::Function(function(node)?),
            "lambda_expression" => Construct::Closure {
                variables: node.field("parameters")?.names(),
                body: node.field("body")?,
            },
            "method_invocation" => Construct::Call(Call {
                name: node.field("name")?,
                receiver: node.field("object"),
                is_path: false,
                arguments: node.field("arguments")?.children(),
            }),
            "enhanced_for_statement" => Construct::Loop(Loop {
                variables: vec![node.field("name")?],
                test: None,
                over: node.field("value"),
            }),
            "variable_declarator" => {
                let may_be_integer = node.parent()?.field("type").is_some_and(is_integer);
                let (name, value) = (node.field("name")?, node.field("value")?);
                Construct::Assign(Assign::plain(vec![name], value, may_be_integer))
            }
            "array_access" => Construct::item(node, |index| {
                matches!(index.kind(), "identifier" | "decimal_integer_literal")
            }),
            "import_declaration" | "package_declaration" => Construct::Import(Vec::new()),
            "block" | "constructor_body" => Construct::Block,
            "character_literal" => Construct::Quoted,
            _ => return braces::construct(node),
        })
    }

    fn detail<'s>(&self, node: Node<'s>) -> Option<Detail<'s>> {
        Some(match node.kind() {
            "array_access" => {
                Detail::Index { list: node.field("array")?, index: node.field("index")? }
            }
            "array_initializer"
            | "null_literal"
            | "lambda_expression"
            | "method_reference"
            | "instanceof_expression" => Detail::NoValue,
            "field_declaration" | "local_variable_declaration" if is_constant(node) => {
                Detail::Constant
            }
            "annotation" | "switch_label" | "constant_declaration" => Detail::Constant,
            _ => return braces::detail(node),
        })
    }
}

fn is_integer(kind: Node) -> bool {
    kind.kind() == "integral_type" || ["var", "Integer", "Long"].contains(&kind.text())
}

/// A constant may have to stay one, and a narrow type takes no `int` but a constant.
fn is_constant(declaration: Node) -> bool {
    let is_final = |first: &Node| first.kind() == "modifiers" && first.text().contains("final");
    let is_narrow = |kind: Node| ["byte", "short", "char"].contains(&kind.text());
    declaration.children().first().is_some_and(is_final)
        || declaration.field("type").is_some_and(is_narrow)
}

fn function(node: Node) -> Option<Function> {
    let class = node.parent().and_then(Node::parent).and_then(|class| class.field("name"));
    let written = node.field("parameters")?.children();
    let parameters = written.into_iter().filter_map(|parameter| {
        let may_be_integer =
            is_integer(parameter.field("type")?) && parameter.field("dimensions").is_none();
        Some(Parameter { name: parameter.field("name")?, optional: false, may_be_integer })
    });
    Some(Function {
        name: node.field("name")?,
        owner: Some(class.map_or("", Node::text)),
        takes_self: true,
        parameters: parameters.collect(),
        body: node.field("body")?,
        returns_value: node.field("type")?.kind() != "void_type",
    })
}
