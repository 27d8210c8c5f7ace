//! Which variable each name stands for, and where it is read and written.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::{Assign, Detail, Method, Node, Operator};

const STRINGS: [&str; 3] = ["String", "string", "std::string"];

pub struct Variables<'s> {
    pub all: Vec<Variable<'s>>,
    by_name: HashMap<&'s str, Vec<usize>>,
    /// The names that the file does arithmetic or indexing with.
    numbers: HashSet<&'s str>,
}

pub struct Variable<'s> {
    /// Where it is declared.
    pub name: Node<'s>,
    /// The node that declares it.
    pub declaration: Node<'s>,
    /// The bytes in which it can be seen.
    pub scope: Range<usize>,
    pub uses: Vec<(Node<'s>, Access)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Reads,
    Sets,
    /// It is read only in order to be written, as in `count += 1`.
    Updates,
}

impl<'s> Variables<'s> {
    pub fn of(root: Node<'s>) -> Self {
        let nodes = root.reach(|node| !matches!(node.detail(), Some(Detail::ScopeNote)));
        let mut variables =
            Self { all: Vec::new(), by_name: HashMap::new(), numbers: HashSet::new() };
        for &declaration in &nodes {
            for (name, scope) in root.dialect().declared(declaration) {
                variables.declare(Variable { name, declaration, scope, uses: Vec::new() });
            }
        }
        let names = Vec::from_iter(nodes.into_iter().filter(|node| is_variable(*node)));
        for &name in &names {
            let Some(index) = variables.index_of(name) else { continue };
            let (access, variable) = (access(name), &mut variables.all[index]);
            if name != variable.name || access != Access::Reads {
                variable.uses.push((name, access));
            }
        }
        let declared = variables.all.iter().map(|variable| variable.name);
        let numbers = declared.filter(|name| root.dialect().is_declared_number(*name));
        variables.numbers.extend(numbers.map(Node::text));
        // The second round finds the names that are only compared with a number.
        for &name in names.iter().chain(&names) {
            if !variables.numbers.contains(name.text()) && variables.is_used_as_number(name) {
                variables.numbers.insert(name.text());
            }
        }
        variables
    }

    fn declare(&mut self, variable: Variable<'s>) {
        let namesakes = self.by_name.entry(variable.name.text()).or_default();
        if namesakes.iter().all(|known| self.all[*known].scope != variable.scope) {
            namesakes.push(self.all.len());
            self.all.push(variable);
        }
    }

    fn index_of(&self, name: Node) -> Option<usize> {
        let namesakes = self.by_name.get(name.text())?.iter().copied();
        if is_member(name) {
            return namesakes.max_by_key(|index| self.all[*index].scope.len());
        }
        let declared = namesakes.clone().find(|index| self.all[*index].name == name);
        declared.or_else(|| self.seen_at(name.text(), name.span().start))
    }

    fn seen_at(&self, name: &str, offset: usize) -> Option<usize> {
        let namesakes = self.by_name.get(name)?.iter().copied();
        let in_scope = namesakes.filter(|index| self.all[*index].scope.contains(&offset));
        in_scope.min_by_key(|index| self.all[*index].scope.len())
    }

    /// The variable that a name stands for.
    pub fn named(&self, name: Node) -> Option<&Variable<'s>> {
        Some(&self.all[self.index_of(name)?])
    }

    /// The same, for an expression that is a name and nothing more.
    pub fn of_plain_name(&self, expression: Node) -> Option<&Variable<'s>> {
        if expression.is_name() { self.named(expression) } else { None }
    }

    /// The variable that `name` would stand for, if it were written at `offset`.
    pub fn at(&self, name: &str, offset: usize) -> Option<&Variable<'s>> {
        Some(&self.all[self.seen_at(name, offset)?])
    }

    /// The variable further out that this one hides.
    pub fn hidden_by(&self, inner: &Variable) -> Option<&Variable<'s>> {
        let namesakes = self.by_name.get(inner.name.text())?.iter().map(|at| &self.all[*at]);
        let is_round = |outer: &&Variable| {
            outer.scope != inner.scope
                && outer.scope.start <= inner.scope.start
                && inner.scope.end <= outer.scope.end
        };
        namesakes.filter(is_round).min_by_key(|outer| outer.scope.len())
    }

    /// Whether the name stands for a variable of the function that it is written in.
    pub fn is_local(&self, name: Node) -> bool {
        let (Some(variable), Some(function)) = (self.named(name), name.function()) else {
            return false;
        };
        !is_member(name)
            && function.span().start <= variable.scope.start
            && variable.scope.end <= function.span().end
    }

    /// Whether an expression is a whole number, as far as the syntax shows.
    pub fn is_number(&self, node: Node) -> bool {
        let Some(binary) = node.binary() else { return self.is_term(node) };
        match binary.operator {
            Operator::Add if self.is_text(binary.left) => false,
            Operator::Add => self.is_term(binary.left) || self.is_term(binary.right),
            operator if operator.is_shift() => self.is_term(binary.left),
            operator => matches!(operator, Operator::Subtract | Operator::Divide),
        }
    }

    /// Whether it is a variable that is declared as a string, or an item of an array of those.
    pub fn is_text(&self, node: Node) -> bool {
        let (name, brackets) = match node.detail() {
            Some(Detail::Index { list, .. }) => (list, "[]"),
            _ => (node, ""),
        };
        let of = self.of_plain_name(name).and_then(Variable::written_type);
        of.and_then(|of| of.strip_suffix(brackets)).is_some_and(|of| STRINGS.contains(&of))
    }

    fn is_term(&self, node: Node) -> bool {
        let terms = node.frontier(|part| part.binary().is_some() || part.is_bracketed());
        match terms.first() {
            Some(name) if name.is_name() => {
                self.numbers.contains(name.text())
                    && !self.named(*name).is_some_and(Variable::is_pointer)
                    && !self.is_text(*name)
            }
            Some(term) => term.integer().is_some() || term.method() == Some(Method::Length),
            None => false,
        }
    }

    fn is_used_as_number(&self, name: Node) -> bool {
        let Some(outer) = name.parent() else { return false };
        if let Some(binary) = outer.binary() {
            let other = if binary.left == name { binary.right } else { binary.left };
            return match binary.operator {
                Operator::Subtract | Operator::Divide => true,
                Operator::Add | Operator::Equal | Operator::Unequal => self.is_number(other),
                Operator::Multiply | Operator::BitAnd | Operator::BitOr => self.is_number(other),
                operator => operator.is_ordering(),
            };
        }
        let indexes = |holder: Node| matches!(holder.detail(), Some(Detail::Index { index, .. }) if index == name);
        let is_range =
            |holder: Node| holder.as_call().is_some_and(|call| call.name.text() == "range");
        name.lineage().skip(1).take(2).any(|holder| indexes(holder) || is_range(holder))
            || outer.as_assign().is_some_and(counts)
    }
}

impl<'s> Variable<'s> {
    pub fn written_type(&self) -> Option<&'s str> {
        self.name.lineage().take(4).find_map(|outer| outer.field("type")).map(Node::text)
    }

    pub fn has(&self, wanted: Access) -> bool {
        self.uses.iter().any(|(_, access)| *access == wanted)
    }

    /// As `int *count` and `int at[8]` are, though `at + n` looks like a sum.
    fn is_pointer(&self) -> bool {
        self.name
            .parent()
            .is_some_and(|outer| ["pointer_declarator", "array_declarator"].contains(&outer.kind()))
    }

    pub fn is_parameter(&self) -> bool {
        let function = self.name.function().and_then(Node::as_function);
        // A constructor is no function, and has parameters all the same.
        function.is_some_and(|function| !function.body.holds(self.name))
            || self.declaration.kind() == "formal_parameter"
    }

    pub fn is_set(&self) -> bool {
        self.is_declared_with(self.name.facts().set_names)
    }

    pub fn is_list(&self) -> bool {
        self.is_declared_with(self.name.facts().list_names)
    }

    pub fn holds_truths(&self) -> bool {
        self.is_declared_with(&["bool", "boolean", "false", "true", "False", "True"])
    }

    fn is_declared_with(&self, words: &[&str]) -> bool {
        let written = if self.is_parameter() { self.name.parent() } else { Some(self.declaration) };
        let tokens = written.map(Node::tokens).unwrap_or_default();
        tokens.iter().any(|token| words.contains(&token.text()))
    }
}

/// `row += 1`, or `total += count(row + 1)`.
fn counts(assign: Assign) -> bool {
    assign.shift.is_some() || (assign.is_compound && assign.value.as_call().is_some())
}

/// Whether the node names a variable or a field, and not a function or a type.
pub fn is_variable(node: Node) -> bool {
    let calls = |outer: Node| outer.as_call().is_some_and(|call| call.name == node);
    (node.is_name() || node.kind() == "field_identifier")
        && !node.lineage().skip(1).take(2).any(calls)
}

/// The variables and the fields in an expression, even within a macro.
pub fn within(node: Node) -> Vec<Node> {
    node.tokens().into_iter().filter(|token| is_variable(*token)).collect()
}

/// Whether it is the `cols` of `self.cols`.
pub fn is_member(name: Node) -> bool {
    name.parent().and_then(Node::member) == Some(name)
}

fn access(name: Node) -> Access {
    let assignment = name.lineage().find(|outer| outer.is_assignment());
    let Some(assign) = assignment.and_then(Node::as_assign) else { return Access::Reads };
    let is_namesake =
        |other: &Node| other.text() == name.text() && is_member(*other) == is_member(name);
    let whole = assign.targets.iter().filter(|target| !target.is_item());
    match whole.map(|target| target.last_token()).find(is_namesake) {
        None => Access::Reads,
        Some(target) if assign.is_compound || target != name => Access::Updates,
        Some(_) if within(assign.value).iter().any(is_namesake) => Access::Updates,
        Some(_) => Access::Sets,
    }
}
