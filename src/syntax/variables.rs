//! Which variable each name stands for, and where it is read and written.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::{Construct, Detail, Node, Operator};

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
        variables.numbers.extend(
            declared.filter(|name| root.dialect().is_declared_number(*name)).map(Node::text),
        );
        // The second round finds the names that are only compared with a number.
        for &name in names.iter().chain(&names) {
            if variables.is_used_as_number(name) {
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
        match (node.operator(), node.detail()) {
            (Some(Operator::Add), _) => node.children().iter().any(|part| self.is_term(*part)),
            (Some(operator), _) if operator.is_shift() => self.is_term(node.children()[0]),
            (Some(operator), _) => matches!(operator, Operator::Subtract | Operator::Divide),
            _ => self.is_term(node),
        }
    }

    fn is_term(&self, node: Node) -> bool {
        let mut terms = node.reach(|part| part.binary().is_some() || part.is_bracketed());
        terms.retain(|part| part.binary().is_none() && !part.is_bracketed());
        let is_plain_number = |term: &Node| match term.construct() {
            Construct::Name => self.numbers.contains(term.text()),
            _ => term.integer().is_some() || term.method() == Some(super::Method::Length),
        };
        terms.first().is_some_and(is_plain_number)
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
        name.lineage().skip(1).take(2).any(indexes)
            || matches!(outer.construct(), Construct::Assign(assign) if assign.shift.is_some() || adds_result(&assign))
    }
}

impl Variable<'_> {
    pub fn has(&self, wanted: Access) -> bool {
        self.uses.iter().any(|(_, access)| *access == wanted)
    }

    pub fn is_parameter(&self) -> bool {
        let Some(Construct::Function(function)) = self.name.function().map(Node::construct) else {
            return false;
        };
        !function.body.holds(self.name)
    }

    pub fn is_set(&self) -> bool {
        self.is_declared_with(self.name.dialect().set_names())
    }

    pub fn is_list(&self) -> bool {
        self.is_declared_with(self.name.dialect().list_names())
    }

    fn is_declared_with(&self, words: &[&str]) -> bool {
        let written = if self.is_parameter() { self.name.parent() } else { Some(self.declaration) };
        let tokens = written.map(Node::tokens).unwrap_or_default();
        tokens.iter().any(|token| words.contains(&token.text()))
    }
}

/// `total += count(row + 1)`
fn adds_result(assign: &super::Assign) -> bool {
    assign.is_compound && matches!(assign.value.construct(), Construct::Call(_))
}

/// Whether the node names a variable or a field, and not a function or a type.
pub fn is_variable(node: Node) -> bool {
    let calls =
        |outer: Node| matches!(outer.construct(), Construct::Call(call) if call.name == node);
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
    let is_assignment = |outer: &Node| matches!(outer.construct(), Construct::Assign(_));
    let Some(Construct::Assign(assign)) = name.lineage().find(is_assignment).map(Node::construct)
    else {
        return Access::Reads;
    };
    let is_item = |target: &Node| matches!(target.detail(), Some(Detail::Index { .. }));
    let plain = assign.targets.iter().filter(|target| !is_item(target));
    let Some(target) =
        plain.map(|target| target.last_token()).find(|own| own.text() == name.text())
    else {
        return Access::Reads;
    };
    let is_own_source = within(assign.value).iter().any(|read| read.text() == name.text());
    if assign.is_compound || is_own_source || target != name {
        Access::Updates
    } else {
        Access::Sets
    }
}
