//! Dense probes, for the one run that shows why a file went wrong.

use std::collections::HashSet;

use super::candidates;
use super::setting::{self, MARKS, POPS, PUSHES, READS, Setting};
use crate::model::closeup::{CallKind, Role, Spot, TestKind};
use crate::syntax::functions::Functions;
use crate::syntax::{Assign, Call, Construct, Detail, Dialect, Edits, Loop, Node, Syntax};

/// A file with more nodes than this is no solver that a person wrote.
const MOST_NODES: usize = 20_000;

/// The spots of a file, and the edits that record them.
pub fn close_up(syntax: &Syntax) -> Option<(Vec<Spot>, Edits)> {
    let nodes = syntax.root().reach(|node| !matches!(node.detail(), Some(Detail::Constant)));
    if nodes.len() > MOST_NODES || syntax.has_error() {
        return None;
    }
    let functions = Functions::of(syntax);
    let mut placer = Placer {
        writer: syntax.dialect,
        setting: Setting::of(&functions, &nodes),
        spots: Vec::new(),
        edits: Edits::default(),
        done: HashSet::new(),
    };
    nodes.iter().for_each(|node| placer.visit(*node));
    syntax.was_read_whole().ok().map(|()| (placer.spots, placer.edits))
}

struct Placer<'a, 's> {
    writer: &'s dyn Dialect,
    setting: Setting<'a, 's>,
    spots: Vec<Spot>,
    edits: Edits,
    /// The tests and the items that were dealt with as a part of something larger.
    done: HashSet<std::ops::Range<usize>>,
}

impl<'s> Placer<'_, 's> {
    /// Adds a spot that stands for `node`, shows `shown`, and concerns what `subject` names.
    fn add(
        &mut self,
        role: Role,
        node: Node<'s>,
        shown: Node<'s>,
        subject: Option<Node<'s>>,
    ) -> usize {
        let name = subject.map_or("", last_word);
        self.spots.push(Spot {
            role,
            shown: shown.quote(),
            span: node.span(),
            name: name.to_owned(),
            list: self.setting.list(name).to_owned(),
            reads: words(shown).into_iter().map(str::to_owned).collect(),
        });
        self.spots.len() - 1
    }

    /// Outer nodes come first, so of two probes on one expression the outer is put in first.
    fn visit(&mut self, node: Node<'s>) {
        match node.detail() {
            Some(Detail::Logic(_) | Detail::Comparison) => self.condition(node, None),
            Some(Detail::Member { list, key }) => {
                self.condition(node, None);
                let spot = self.add(Role::Read { row: None }, node, node, Some(list));
                self.writer.pass(key, spot, &mut self.edits);
            }
            Some(Detail::Filter(test)) => self.condition(test, None),
            Some(Detail::Index { .. }) => self.item(node, None),
            Some(Detail::Break) => self.announce(Role::Break, node),
            Some(Detail::Continue) => self.announce(Role::Continue, node),
            Some(Detail::Return(None)) => self.announce(self.return_role(node), node),
            Some(Detail::Return(Some(value))) => self.returned(node, value),
            Some(Detail::Output) => self.announce(Role::Output, node),
            _ => {}
        }
        match node.construct() {
            Construct::Function(function) => {
                self.writer.tails(&function).into_iter().for_each(|tail| self.returned(tail, tail));
            }
            Construct::Branch { test, .. } => self.condition(test, None),
            Construct::Loop(looped) => self.looped(node, &looped),
            Construct::Closure { variables, body } => self.closure(node, variables.first(), body),
            Construct::Assign(assign) => self.assignment(node, &assign.folded()),
            Construct::Call(call) => self.call(node, &call),
            _ => {}
        }
    }

    fn announce(&mut self, role: Role, statement: Node<'s>) {
        let spot = self.add(role, statement, statement, None);
        self.writer.announce(statement, spot, &mut self.edits);
    }

    fn return_role(&self, value: Node) -> Role {
        Role::Return { is_literal: is_constant(value), in_search: self.setting.is_in_search(value) }
    }

    fn returned(&mut self, statement: Node<'s>, value: Node<'s>) {
        if matches!(value.detail(), Some(Detail::NoValue)) {
            return self.announce(self.return_role(value), statement);
        }
        let spot = self.add(self.return_role(value), statement, statement, None);
        self.writer.pass(value, spot, &mut self.edits);
    }

    /// A probe on each part of a condition. With no `kind`, each part is of its own.
    fn condition(&mut self, whole: Node<'s>, kind: Option<TestKind>) {
        let mut pending = vec![whole];
        let shown = match whole.detail() {
            Some(Detail::Group(inner)) if whole.text().starts_with('(') => inner,
            _ => whole,
        };
        while let Some(part) = pending.pop().filter(|part| self.done.insert(part.span())) {
            match part.detail() {
                Some(Detail::Logic(parts)) => pending.extend(parts),
                Some(Detail::Group(inner)) => pending.push(inner),
                Some(Detail::Literal | Detail::NoValue) => {}
                _ => {
                    let kind = kind.unwrap_or_else(|| self.setting.kind_of(part));
                    let spot =
                        self.add(Role::Test { kind, whole: shown.quote() }, part, part, None);
                    self.writer.pass(part, spot, &mut self.edits);
                }
            }
        }
    }

    fn looped(&mut self, node: Node<'s>, looped: &Loop<'s>) {
        let in_test =
            |name: &Node| looped.test.is_some_and(|test| words(test).contains(&name.text()));
        // A counter is declared before a `while`. Whatever else its body assigns may not be in scope.
        let counter = || setting::changed_in(node).into_iter().find(in_test);
        let variable = looped.variables.first().copied().or_else(counter);
        let is_while = looped.over.is_none() && !node.kind().starts_with("for");
        let shown = looped.over.or(looped.test.filter(|_| is_while)).unwrap_or(node);
        if let Some(over) = looped.over {
            let spot = self.add(Role::Head, node, shown, None);
            self.writer.head(node, over, spot, &mut self.edits);
        }
        let skips = |part: &Node| matches!(part.detail(), Some(Detail::Continue));
        let counts =
            || candidates::counter(node).is_some() && !node.descendants().iter().any(skips);
        let role =
            Role::Turn { chooses: self.setting.chooses(node), is_while: is_while && !counts() };
        let spot = self.add(role, node, shown, variable);
        if let Some(body) = node.field("body").filter(|_| shown == node) {
            self.spots[spot].shown = node.quote_before(body.span().start);
            self.spots[spot].reads =
                looped.test.map(words).unwrap_or_default().into_iter().map(str::to_owned).collect();
        }
        self.writer.each_turn(node, spot, variable, &mut self.edits);
        looped.test.into_iter().for_each(|test| self.condition(test, Some(TestKind::Loop)));
    }

    /// A closure that a method is given runs once for each item, as a loop's body does.
    fn closure(&mut self, node: Node<'s>, variable: Option<&Node<'s>>, body: Node<'s>) {
        let given_to = node.parent().and_then(Node::parent).map(|call| (call, call.construct()));
        let (whole, over) = match given_to {
            Some((whole, Construct::Call(Call { receiver: Some(over), is_path: false, .. }))) => {
                (whole, over)
            }
            _ => return,
        };
        let head = self.add(Role::Head, node, over, None);
        self.writer.before(whole, &self.writer.note(head, None), &mut self.edits);
        let role = Role::Turn { chooses: self.setting.chooses(node), is_while: false };
        let spot = self.add(role, node, over, variable.copied());
        self.writer.before(body, &self.writer.note(spot, variable.copied()), &mut self.edits);
    }

    fn assignment(&mut self, node: Node<'s>, assign: &Assign<'s>) {
        let is_chain =
            assign.value != node && matches!(assign.value.construct(), Construct::Assign(_));
        for &target in &assign.targets {
            if matches!(target.detail(), Some(Detail::Index { .. })) {
                self.item(target, Some(node));
            } else if !is_chain {
                let role = Role::Write {
                    updates: assign.is_compound || words(assign.value).contains(&last_word(target)),
                    is_literal: is_constant(assign.value) || assign.shift.is_some(),
                    from_search: self.setting.recurses_within(assign.value),
                };
                let spot = self.add(role, node, node, Some(target));
                self.spots[spot].reads =
                    words(assign.value).into_iter().map(str::to_owned).collect();
                self.writer.written(node, assign, spot, &mut self.edits);
            }
        }
    }

    /// `list[index]` or `grid[row][index]`, which `write` assigns to, or else which is read.
    fn item(&mut self, node: Node<'s>, write: Option<Node<'s>>) {
        let Some((list, index)) = indexing(node) else { return };
        if self.spots.iter().any(|spot| spot.span == node.span() && !spot.list.is_empty()) {
            return;
        }
        let (mut row, mut subject) = (None, list);
        if let Some((grid, first)) = indexing(list) {
            let spot = self.add(Role::Row, list, list, Some(grid));
            self.writer.indexed(grid, first, spot, &mut self.edits);
            (row, subject) = (Some(spot), grid);
        }
        while let Some(Detail::Index { list, .. }) = subject.detail() {
            subject = list;
        }
        let role = if write.is_some() { Role::Mark { row } } else { Role::Read { row } };
        let is_one_of_several = write.is_some_and(|write| write.text().matches('[').count() > 2);
        let shown = write.filter(|_| !is_one_of_several).unwrap_or(node);
        let spot = self.add(role, node, shown, Some(subject));
        self.spots[spot].reads = words(index).into_iter().map(str::to_owned).collect();
        self.writer.indexed(list, index, spot, &mut self.edits);
    }

    fn call(&mut self, node: Node<'s>, call: &Call<'s>) {
        let Some((kind, function)) = self.setting.call(node) else {
            return self.method(node, call);
        };
        let is_dropped = matches!(node.parent().and_then(Node::detail), Some(Detail::Drop));
        let start = self.add(Role::Call(kind), node, node, None);
        let result = self.add(Role::Result { kind, is_dropped }, node, node, None);
        self.writer.round_call(node, function, [start, result], &mut self.edits);

        let arguments = call.arguments.iter().zip(&function.parameters);
        for (&argument, parameter) in arguments.filter(|_| kind != CallKind::Helper) {
            if parameter.may_be_integer && !matches!(argument.detail(), Some(Detail::NoValue)) {
                let is_sum =
                    argument.text().chars().all(|c| c.is_alphanumeric() || "_+-() ".contains(c));
                let role = Role::Argument { kind, is_sum };
                let spot = self.add(role, argument, argument, Some(parameter.name));
                self.writer.pass(argument, spot, &mut self.edits);
            }
        }
    }

    /// A method of a list or a set.
    fn method(&mut self, node: Node<'s>, call: &Call<'s>) {
        let Some(list) = call.receiver.filter(|list| !call.is_path && list.text() != "grader")
        else {
            return;
        };
        let name = call.name.text();
        let role = match name {
            // Java takes the last item out by its index.
            "remove" if node.text().contains("size()") => Role::Pop,
            _ if READS.contains(&name) => Role::Read { row: None },
            _ if MARKS.contains(&name) => Role::Mark { row: None },
            _ if PUSHES.contains(&name) => Role::Push,
            _ if POPS.contains(&name) => Role::Pop,
            _ => return,
        };
        let is_keyed = matches!(role, Role::Read { .. } | Role::Mark { .. });
        let spot = self.add(role, node, node, Some(list));
        let is_value = |key: &&Node| {
            !matches!(key.detail(), Some(Detail::NoValue))
                && !matches!(key.construct(), Construct::Closure { .. })
        };
        match call.arguments.first().filter(is_value) {
            Some(key) if is_keyed => self.writer.pass(*key, spot, &mut self.edits),
            _ => self.writer.before(node, &self.writer.note(spot, None), &mut self.edits),
        }
    }
}

fn indexing(node: Node) -> Option<(Node, Node)> {
    match node.detail()? {
        Detail::Index { list, index } if !matches!(index.detail(), Some(Detail::NoValue)) => {
            Some((list, index))
        }
        _ => None,
    }
}

/// A literal, with or without brackets round it.
fn is_constant(node: Node) -> bool {
    match node.detail() {
        Some(Detail::Group(inner)) => inner.is_literal(),
        _ => node.is_literal(),
    }
}

/// The names and the fields in an expression, even within a macro.
fn words(node: Node<'_>) -> Vec<&str> {
    let all = node.tokens().into_iter().map(Node::text);
    all.filter(|word| word.starts_with(|c: char| c.is_alphabetic() || c == '_')).collect()
}

/// The `cols` of `self.cols` and of `*cols`.
fn last_word(node: Node<'_>) -> &str {
    words(node).pop().unwrap_or_default()
}
