//! The values that C and C++ leave to chance: variables with none, fresh memory, and functions that
//! end with no `return`.
//!
//! Each is given one by the harness, which is junk unless the run is told to make it zero.

use super::flavour::Flavour;
use crate::model::cause::Cause;
use crate::model::cause_kind::CauseKind;
use crate::syntax::{Construct, Edits, Node, Syntax};

/// So many statements after a declaration are searched for the one that gives it a value.
const LOOK_AHEAD: usize = 16;

pub struct Unset {
    flavour: &'static Flavour,
    /// In the order of their numbers.
    pub places: Vec<Cause>,
    pub edits: Edits,
}

impl Unset {
    pub fn of(syntax: &Syntax, flavour: &'static Flavour) -> Self {
        let mut unset = Self { flavour, places: Vec::new(), edits: Edits::default() };
        for node in syntax.root().descendants() {
            match node.kind() {
                "function_definition" | "lambda_expression" => unset.function(node),
                "compound_statement" | "case_statement" => unset.block(node),
                "for_statement" => unset.counter(node),
                "call_expression" => unset.malloc(node),
                "new_expression" => unset.new_object(node),
                _ => {}
            }
        }
        unset
    }

    fn add(&mut self, kind: CauseKind, shown: Node) -> usize {
        let key = if kind == CauseKind::NoReturn { "cause.no-return" } else { "cause.no-value" };
        self.places.push(Cause::new(kind, key, &shown.quote()));
        self.places.len() - 1
    }

    fn function(&mut self, function: Node) {
        let body = function.field("body").filter(|body| body.kind() == "compound_statement");
        let Some((body, gives)) = body.zip(result_type(function)) else { return };
        if body.children().last().is_some_and(|last| last.kind() == "return_statement") {
            return;
        }
        let end = body.last_token();
        let place = self.add(CauseKind::NoReturn, end);
        self.edits.wrap(end.span(), &format!("return {};", (self.flavour.junk)(gives, place)), "");
    }

    fn block(&mut self, block: Node) {
        let statements = block.children();
        for (at, &statement) in statements.iter().enumerate() {
            let later = &statements[at + 1..];
            for declarator in unset_declarators(statement) {
                let Some(name) = declarator.names().first().map(|name| name.text()) else {
                    continue;
                };
                if declarator.is_name() && is_set_first(name, later) {
                    continue;
                }
                let arrays = declarator.descendants().into_iter();
                let first = "[0]".repeat(arrays.filter(|d| d.kind() == "array_declarator").count());
                let place = self.add(CauseKind::NoValue, statement);
                let fill = (self.flavour.fill)(name, &format!("{name}{first}"), place);
                self.edits.wrap(statement.span(), "", &fill);
            }
        }
    }

    fn malloc(&mut self, call: Node) {
        let callee = call.field("function").map_or("", Node::text);
        let arguments = call.field("arguments").map(Node::children).unwrap_or_default();
        if let ("malloc" | "std::malloc" | "::malloc", [bytes]) = (callee, &arguments[..]) {
            let place = self.add(CauseKind::NoValue, call);
            self.edits.wrap(call.span(), &format!("__grade_fill_fresh({place}, "), ")");
            self.edits.wrap(bytes.span(), "__grade_ask(", ")");
        }
    }

    /// The memory is filled first, so junk stays only where no initialiser or constructor sets it.
    fn new_object(&mut self, new: Node) {
        let Some(kind) = new.field("type") else { return };
        if new.field("placement").is_none() && !is_container(kind.text()) {
            let place = self.add(CauseKind::NoValue, new);
            let keyword = new.span().start + new.text().find("new").unwrap_or_default();
            let placement = format!(" (__grade_fresh{{{place}}})");
            self.edits.wrap(keyword..keyword + "new".len(), "", &placement);
        }
    }

    /// As in `for (int col; col < n; col++)`.
    fn counter(&mut self, looped: Node) {
        let Some(declaration) = looped.field("initializer") else { return };
        let kind = declaration.field("type").map_or("", Node::text);
        for name in unset_declarators(declaration).into_iter().filter(|name| name.is_name()) {
            let place = self.add(CauseKind::NoValue, declaration);
            self.edits.wrap(name.span(), "", &format!(" = {}", (self.flavour.junk)(kind, place)));
        }
    }
}

/// What a function has to return, if that can be spelled.
fn result_type(function: Node<'_>) -> Option<&str> {
    let head = function.field("declarator");
    let parts = head.map(Node::children).unwrap_or_default();
    let trailing = parts.into_iter().find(|part| part.kind() == "trailing_return_type");
    let written = match trailing {
        Some(arrow) => arrow.children().pop()?.text(),
        None if function.kind() == "lambda_expression" => literal_result(function)?,
        None => {
            let is_plain = |head: &Node| {
                head.kind() == "function_declarator"
                    && head.field("declarator").is_some_and(|name| name.text() != "main")
            };
            head.filter(is_plain).and(function.field("type"))?.text()
        }
    };
    (!["void", "auto"].contains(&written) && !written.contains(['\n', '&'])).then_some(written)
}

/// A lambda's type is that of any of its `return`s.
fn literal_result(lambda: Node) -> Option<&'static str> {
    let its_nodes = lambda.reach(|node| node == lambda || node.kind() != "lambda_expression");
    let returned = its_nodes.into_iter().filter(|node| node.kind() == "return_statement");
    returned.flat_map(Node::children).find_map(|value| match value.text() {
        "true" | "false" => Some("bool"),
        "0" | "1" => Some("int"),
        _ => None,
    })
}

/// The library's containers need no initialiser.
fn is_container(kind: &str) -> bool {
    kind.contains('<') && !kind.contains("array")
}

/// Those of a local declaration that have no initialiser.
fn unset_declarators(statement: Node) -> Vec<Node> {
    let kind = statement.field("type");
    let parts = statement.children();
    let is_static = parts.iter().any(|part| part.kind() == "storage_class_specifier");
    if statement.kind() != "declaration"
        || is_static
        || kind.is_none_or(|kind| is_container(kind.text()))
    {
        return Vec::new();
    }
    let is_plain = |part: &Node| {
        let chain = std::iter::successors(Some(*part), |outer| outer.field("declarator"));
        let kinds = ["identifier", "array_declarator", "pointer_declarator"];
        chain.map(Node::kind).all(|kind| kinds.contains(&kind))
    };
    parts.into_iter().filter(is_plain).collect()
}

/// Whether the first of these statements to mention `name` is sure to give it a value.
fn is_set_first(name: &str, later: &[Node]) -> bool {
    let mention = |statement: &Node| statement.names().iter().any(|used| used.text() == name);
    let Some(statement) = later.iter().take(LOOK_AHEAD).copied().find(mention) else {
        return false;
    };
    let first = match statement.kind() {
        "for_statement" => statement.field("initializer"),
        "expression_statement" => statement.children().pop(),
        _ => None,
    };
    first.is_some_and(|first| match first.construct() {
        Construct::Assign(assign) => {
            let is_target = assign.targets.iter().any(|target| target.text() == name);
            is_target && !assign.is_compound && !mention(&assign.value)
        }
        _ => ["cin", "std::cin", "scanf"].iter().any(|reads| first.text().starts_with(reads)),
    })
}
