//! The probes of the detailed trace: the one run that shows why a file went wrong.

use std::collections::HashSet;
use std::ops::Range;

use super::traits::{change, computes, constant, indexing, last_name, leads_on, matches_if, names};
use crate::model::trace::{
    CallKind, Change, Fate, Origin, Role, TestKind, TracePoint, TracePointId,
};
use crate::model::trap::TrapSite;
use crate::syntax::functions::Functions;
use crate::syntax::setting::Setting;
use crate::syntax::{
    Assign, Call, Construct, Detail, Dialect, Edits, Loop, Method, Node, Syntax, repetition, traps,
};

/// A file with more nodes than this is no solver that a person wrote.
const MOST_NODES: usize = 20_000;
/// `grid[row][col]` has two indices, so a write with more is of several items.
const MOST_INDICES: usize = 2;

pub struct TraceProbes {
    pub points: Vec<TracePoint>,
    pub traps: Vec<TrapSite>,
    /// They record the trace points.
    pub edits: Edits,
}

pub fn trace(syntax: &Syntax) -> Option<TraceProbes> {
    // A loop's turns say all that its own bookkeeping would.
    let is_closed =
        |node: Node| matches!(node.detail(), Some(Detail::Constant | Detail::Bookkeeping));
    let nodes = syntax.root().reach(|node| !is_closed(node));
    if nodes.len() > MOST_NODES || syntax.has_error() {
        return None;
    }
    let functions = Functions::of(syntax);
    let mut placer = Placer {
        writer: syntax.dialect,
        setting: Setting::of(&functions, &nodes),
        points: Vec::new(),
        edits: Edits::default(),
        done: HashSet::new(),
        named: HashSet::new(),
    };
    nodes.iter().filter(|node| !is_closed(**node)).for_each(|node| placer.visit(*node));
    placer.declarations();
    let traps = traps::find(&placer.setting, &nodes);
    syntax.was_read_whole().ok()?;
    Some(TraceProbes { points: placer.points, traps, edits: placer.edits })
}

struct Placer<'a, 's> {
    writer: &'s dyn Dialect,
    setting: Setting<'a, 's>,
    points: Vec<TracePoint>,
    edits: Edits,
    /// The tests and the items that were dealt with as a part of something larger.
    done: HashSet<Range<usize>>,
    /// The spans of the points that concern a name.
    named: HashSet<Range<usize>>,
}

impl<'s> Placer<'_, 's> {
    /// Adds a trace point that stands for `node`, quotes `quoted`, and concerns what `subject` names.
    fn add(
        &mut self,
        role: Role,
        node: Node<'s>,
        quoted: Node<'s>,
        subject: Option<Node<'s>>,
    ) -> TracePointId {
        let subject = subject.map(last_name);
        let name = subject.map_or("", Node::text);
        if !name.is_empty() {
            self.named.insert(node.span());
        }
        self.points.push(TracePoint {
            role,
            shown: quoted.quote(),
            span: node.span(),
            name: name.to_owned(),
            list: self.setting.list(name).to_owned(),
            reads: names(quoted),
            reads_length: quoted.has(|part| part.method() == Some(Method::Length)),
            is_local: subject.is_some_and(|name| self.setting.variables.is_local(name)),
            in_search: self.setting.is_in_search(node),
        });
        self.points.len() - 1
    }

    /// A list that a constructor makes has no assignment to stand for that.
    fn declarations(&mut self) {
        let all = self.setting.variables.all.iter();
        let declared = all.filter(|variable| !variable.is_parameter());
        let declared = declared.map(|variable| (variable.name, variable.declaration));
        for (name, declaration) in Vec::from_iter(declared) {
            let quoted = name.parent().unwrap_or(declaration);
            let point = self.add(Role::Declared, name, quoted, Some(name));
            // To declare a variable is no use of it.
            self.points[point].reads.clear();
        }
    }

    /// Outer nodes come first, so of two probes on one expression the outer is put in first.
    fn visit(&mut self, node: Node<'s>) {
        match node.detail() {
            Some(Detail::Logic(_) | Detail::Comparison) => self.condition(node, None),
            Some(Detail::Member { list, key }) => {
                self.condition(node, None);
                let point = self.add(Role::Read { row: None }, node, node, Some(list));
                self.writer.pass(key, point, &mut self.edits);
            }
            Some(Detail::Filter(test)) => self.condition(test, None),
            Some(Detail::Index { .. }) => self.item(node, None),
            Some(Detail::Break) => {
                self.announce(Role::Break { has_label: !node.children().is_empty() }, node, None);
            }
            Some(Detail::Continue) => self.announce(Role::Continue, node, None),
            Some(Detail::Return(None)) => self.announce(Role::Return, node, None),
            Some(Detail::Return(Some(value))) => self.returned(node, value),
            Some(Detail::Shrinks(list)) => self.announce(Role::Pop, node, Some(list)),
            Some(Detail::Output) => self.announce(Role::Output, node, None),
            _ => {}
        }
        match node.construct() {
            Construct::Function(function) => {
                for tail in self.writer.tails(&function) {
                    self.returned(tail, tail);
                }
            }
            Construct::Branch { test, .. } => self.condition(test, None),
            Construct::Loop(looped) => self.looped(node, &looped),
            Construct::Closure { variables, body } => self.closure(node, variables.first(), body),
            Construct::Assign(assign) => self.assignment(node, &assign.folded()),
            Construct::Call(call) => self.call(node, &call),
            _ => {}
        }
    }

    fn announce(&mut self, role: Role, statement: Node<'s>, subject: Option<Node<'s>>) {
        let point = self.add(role, statement, statement, subject);
        self.writer.before_statement(statement, &self.writer.note(point, None), &mut self.edits);
    }

    fn returned(&mut self, statement: Node<'s>, value: Node<'s>) {
        if !value.can_be_wrapped() {
            return self.announce(Role::Return, statement, None);
        }
        let point = self.add(Role::Return, statement, statement, None);
        self.writer.pass(value, point, &mut self.edits);
    }

    /// A probe on each part of a condition. With no `kind`, each part is of its own.
    fn condition(&mut self, whole: Node<'s>, kind: Option<TestKind>) {
        let mut pending = vec![whole];
        let quoted = match whole.detail() {
            Some(Detail::Group(inner)) if whole.is_bracketed() => inner,
            _ => whole,
        };
        while let Some(part) = pending.pop()
            && self.done.insert(part.span())
        {
            match part.detail() {
                Some(Detail::Logic(parts)) => pending.extend(parts),
                Some(Detail::Group(inner)) => pending.push(inner),
                Some(Detail::Literal | Detail::NoValue) => {}
                _ => {
                    let kind = kind.unwrap_or_else(|| self.setting.kind_of(part));
                    let role = Role::Test {
                        kind,
                        whole: quoted.quote(),
                        leads_on: leads_on(part),
                        matches_if: matches_if(part),
                    };
                    let point = self.add(role, part, part, None);
                    self.writer.pass(part, point, &mut self.edits);
                    if matches!(kind, TestKind::Gate | TestKind::Relay | TestKind::Depth) {
                        self.operands(part, point);
                    }
                }
            }
        }
    }

    /// A probe on each number that a test reads, so that a cause can show it.
    fn operands(&mut self, test: Node<'s>, of: TracePointId) {
        let is_apart = |part: Node| part.is_closure() || part.is_loop() || part.is_macro();
        for part in test.reach(|part| !is_apart(part)).into_iter().skip(1) {
            if self.is_operand(part) {
                let point = self.add(Role::Operand { of }, part, part, None);
                self.writer.pass(part, point, &mut self.edits);
            }
        }
    }

    fn is_operand(&self, part: Node<'s>) -> bool {
        let variables = &self.setting.variables;
        if part.is_name() {
            return variables.is_number(part) && part.is_value();
        }
        let is_fetched =
            part.is_item() || matches!(part.method(), Some(Method::Length | Method::Find));
        let Some(outer) = part.parent().and_then(Node::binary) else { return false };
        let other = if outer.left == part { outer.right } else { outer.left };
        let is_arithmetic = outer.operator.is_sum() || outer.operator.is_ordering();
        is_fetched && (is_arithmetic || (!other.is_literal() && variables.is_number(other)))
    }

    fn looped(&mut self, node: Node<'s>, looped: &Loop<'s>) {
        let tested = looped.test.map(names).unwrap_or_default();
        let in_test = |name: &Node| tested.iter().any(|read| read == name.text());
        // A counter is declared before a `while`. Whatever else its body assigns may not be in scope.
        let counter = || repetition::changed_in(node).into_iter().find(in_test);
        let variable = looped.variables.first().copied().or_else(counter);
        let is_while = looped.over.is_none() && !node.kind().starts_with("for");
        let head = if is_while { looped.test } else { looped.over };
        let quoted = head.unwrap_or(node);
        if let Some(over) = looped.over {
            let point = self.add(Role::Head, node, quoted, None);
            self.writer.head(node, over, point, &mut self.edits);
        }
        let skips = |part: Node| matches!(part.detail(), Some(Detail::Continue));
        let counts = || repetition::counter(node).is_some() && !node.has(skips);
        let role =
            Role::Turn { chooses: self.setting.chooses(node), is_while: is_while && !counts() };
        let point = self.add(role, node, quoted, variable);
        if head.is_none()
            && let Some(body) = node.field("body")
        {
            self.points[point].shown = node.quote_before(body.span().start);
            self.points[point].reads = tested;
        }
        self.writer.each_turn(node, point, variable, &mut self.edits);
        if let Some(test) = looped.test {
            self.condition(test, Some(TestKind::Loop));
        }
    }

    fn closure(&mut self, node: Node<'s>, variable: Option<&Node<'s>>, body: Node<'s>) {
        let Some((whole, over)) = node.as_loop_body() else { return };
        let head = self.add(Role::Head, node, over, None);
        self.writer.before(whole, &self.writer.note(head, None), &mut self.edits);
        let role = Role::Turn { chooses: self.setting.chooses(node), is_while: false };
        let point = self.add(role, node, over, variable.copied());
        self.writer.before(body, &self.writer.note(point, variable.copied()), &mut self.edits);
    }

    fn assignment(&mut self, node: Node<'s>, assign: &Assign<'s>) {
        let is_chain = assign.value != node && assign.value.is_assignment();
        let source = if constant(assign.value).is_some() || assign.shift.is_some() {
            Origin::Constant
        } else if self.setting.recurses_within(assign.value) {
            Origin::Search
        } else {
            Origin::Other
        };
        for &target in &assign.targets {
            match target.detail() {
                Some(Detail::Index { list, .. }) if indexing(target).is_none() => {
                    self.announce(Role::Pop, node.statement(), Some(list));
                }
                Some(Detail::Index { .. }) => self.item(target, Some(node)),
                _ if is_chain => {}
                _ => {
                    let role = Role::Write { change: change(node, target), source };
                    let point = self.add(role, node, node, Some(target));
                    self.points[point].reads = names(assign.value);
                    self.writer.written(node, assign, point, &mut self.edits);
                }
            }
        }
    }

    /// `list[index]` or `grid[row][index]`, which `write` assigns to, or else which is read.
    fn item(&mut self, node: Node<'s>, write: Option<Node<'s>>) {
        let Some((list, index)) = indexing(node) else { return };
        if self.named.contains(&node.span()) {
            return;
        }
        let (mut row, mut subject) = (None, list);
        if let Some((grid, first)) = indexing(list) {
            let point = self.add(Role::Row, list, list, Some(grid));
            self.writer.indexed(grid, first, point, &mut self.edits);
            (row, subject) = (Some(point), grid);
            if grid.facts().shares_lists && grid.is_path() {
                let point = self.add(Role::Grid, grid, grid, Some(grid));
                self.writer.pass(grid, point, &mut self.edits);
            }
        }
        while let Some(Detail::Index { list, .. }) = subject.detail() {
            subject = list;
        }
        let role = match write {
            Some(write) => Role::Mark { row, change: change(write, node) },
            None => Role::Read { row },
        };
        let is_alone = |write: &Node| write.text().matches('[').count() <= MOST_INDICES;
        let quoted = write.filter(is_alone).unwrap_or(node);
        let point = self.add(role, node, quoted, Some(subject));
        self.points[point].reads = names(index);
        self.writer.indexed(list, index, point, &mut self.edits);
    }

    fn call(&mut self, node: Node<'s>, call: &Call<'s>) {
        let Some((kind, function)) = self.setting.call(node) else {
            return self.method(node, call);
        };
        let fate = match node.parent().and_then(Node::detail) {
            Some(Detail::Drop) if function.returns_value => Fate::Dropped,
            Some(Detail::Drop) => Fate::Void,
            Some(Detail::MayLeave) => Fate::MayLeave,
            _ => Fate::Used,
        };
        let start = self.add(Role::Call(kind), node, node, Some(call.name));
        let result = self.add(Role::Result { kind, fate }, node, node, Some(call.name));
        self.writer.round_call(node, function, [start, result], &mut self.edits);

        if kind == CallKind::Helper {
            return;
        }
        for (&argument, parameter) in call.arguments.iter().zip(&function.parameters) {
            if parameter.may_be_integer && argument.can_be_wrapped() {
                let role = Role::Argument { kind, computes: computes(argument) };
                let point = self.add(role, argument, argument, Some(parameter.name));
                self.writer.pass(argument, point, &mut self.edits);
            }
        }
    }

    /// A method of a list or a set.
    fn method(&mut self, node: Node<'s>, call: &Call<'s>) {
        let role = match self.setting.method(node) {
            _ if !call.is_method() => return,
            Some(Method::Find) => Role::Read { row: None },
            Some(Method::Add | Method::Put | Method::Remove) => {
                Role::Mark { row: None, change: Change::Replaces }
            }
            Some(Method::Push) => Role::Push,
            Some(Method::PopLast | Method::PopFirst | Method::RemoveAt | Method::Shrink) => {
                Role::Pop
            }
            Some(Method::Length | Method::Swap) | None => return,
        };
        let is_keyed = matches!(role, Role::Read { .. } | Role::Mark { .. });
        let point = self.add(role, node, node, call.receiver);
        match call.arguments.first() {
            Some(key) if is_keyed && key.can_be_wrapped() && !key.is_closure() => {
                self.writer.pass(*key, point, &mut self.edits)
            }
            _ => self.writer.before(node, &self.writer.note(point, None), &mut self.edits),
        }
    }
}
