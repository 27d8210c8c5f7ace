//! Mutants that add the undo of a mark, or the mark of an undo.

use super::branches::{is_plain, sole_test};
use super::flow::{action, following, has_room_after, is_in_loop, preceding};
use super::{Change, Genre, Maker, Phrase, Slot};
use crate::syntax::{Call, Construct, Detail, Method, Node, Operator};

/// `a[i] = b[j] = true` is followed to its value through no more links than this.
const MOST_LINKS: usize = 8;

impl<'s> Maker<'_, 's> {
    /// The undo of a mark that is made before the recursive call, or the mark of an undo after it.
    pub(super) fn counterpart(&mut self, statement: Node<'s>) {
        let Some(call) = self.recursion_beside(statement) else { return };
        let Some(code) = self.opposite(statement) else { return };
        let code = match arm_of(statement).filter(|(branch, ..)| !branch.holds(call)) {
            Some((_, test, true)) => self.say(Phrase::When(&self.copy(test), &code)),
            Some((_, test, false)) => {
                self.say(Phrase::When(&self.say(Phrase::Not(&self.copy(test))), &code))
            }
            None => code,
        };
        let mut places = vec![(Genre::Added, Slot::Before, call)];
        if statement.span().start < call.span().start {
            // Where the choices are written out, the mark may be for the first of them or for all.
            let last = self.recursions_beside(statement).pop().filter(|last| *last != call);
            let after = |call| (Genre::Undone, Slot::After, self.end_of_call(call));
            places = [call].into_iter().chain(last).map(after).collect();
            // A `continue` between the two skips the undo that is there.
            let between = following(statement).take_while(|next| !next.holds(call));
            let skips = between.flat_map(|next| next.body()).filter(|inner| {
                action(*inner).is_some_and(|jump| matches!(jump.detail(), Some(Detail::Continue)))
            });
            places.extend(skips.map(|skip| (Genre::Added, Slot::Before, skip)));
        }
        for (genre, slot, site) in places {
            if self.fits(statement, slot, site) {
                self.add(genre, statement, slot, site, code.clone());
            }
        }
    }

    /// The undos of all the marks before a recursive call, at once.
    pub(super) fn all_undos(&mut self, call: Node<'s>) {
        let site = self.end_of_call(call);
        let is_undone = |name| following(call).any(|later| subject(later) == Some(name));
        let (mut marks, mut changes) = (Vec::new(), Vec::new());
        for mark in preceding(call) {
            if self.recursion_beside(mark) == Some(call)
                && !subject(mark).is_some_and(is_undone)
                && self.fits(mark, Slot::After, site)
                && !only_counts(mark)
                && let Some(code) = self.opposite(mark)
            {
                marks.push(mark);
                changes.push(Change { site, slot: Slot::After, code });
            }
        }
        // A single undo is a mutant already.
        if changes.len() > 1 {
            // It counts for each of the marks, so that the one that the trace suspects is proved.
            for mark in marks {
                self.add_changes(Genre::Undone, mark, changes.clone());
            }
        }
    }

    /// The statements after a recursive call, written again as the marks before it in reverse.
    pub(super) fn mirrored_undos(&mut self, call: Node<'s>) {
        let site = self.end_of_call(call);
        if !self.setting.recurses_within(call) || !has_room_after(site) {
            return;
        }
        let undos = Vec::from_iter(following(site).take_while(|it| self.opposite(*it).is_some()));
        if undos.len() < 2 {
            return;
        }
        let is_undone = |mark: &Node<'s>| undos.iter().any(|undo| subject(*undo) == subject(*mark));
        let marks = preceding(call);
        let mut mirror = Vec::from_iter(marks.filter(is_undone).filter_map(|it| self.opposite(it)));
        mirror.reverse();
        let is_same = |undo: Node, code: &String| {
            self.copy(undo).split_whitespace().eq(code.split_whitespace())
        };
        let is_astray = |undo: &&Node| !mirror.iter().any(|code| is_same(**undo, code));
        // The order counts only where an undo hangs on a test.
        let is_guarded = |undo: &&Node| !undo.body().is_empty();
        let at = undos.iter().find(is_guarded).or_else(|| undos.iter().find(is_astray));
        let (Some(&at), 2..) = (at, mirror.len()) else { return };
        let gone =
            |undo: &Node<'s>| Change { site: *undo, slot: Slot::Statement, code: String::new() };
        let added = mirror.into_iter().map(|code| Change { site, slot: Slot::After, code });
        self.add_changes(Genre::Rebuilt, at, undos.iter().map(gone).chain(added).collect());
    }

    /// The call's statement, or the `if` after it that acts on its result.
    fn end_of_call(&self, call: Node<'s>) -> Node<'s> {
        match following(call).next() {
            Some(next) if !next.body().is_empty() && call.body().is_empty() => next,
            _ => call,
        }
    }

    /// The statement that takes this one back.
    fn opposite(&self, statement: Node<'s>) -> Option<String> {
        if let (Some(test), &[only]) = (sole_test(statement), &statement.body()[..]) {
            action(only)?;
            let undo = self.opposite(only)?;
            return Some(self.say(Phrase::When(&self.copy(test), &undo)));
        }
        let action = action(statement)?;
        let is_swap = action.method() == Some(Method::Swap)
            || action.as_assign().is_some_and(|assign| {
                assign.targets.len() == 2 && assign.targets.iter().all(|target| target.is_item())
            });
        if is_swap {
            return Some(self.copy(statement));
        }
        let flipped = |value: Node| match (self.truth(value), value.integer()) {
            (Some(truth), _) => Some(self.say(Phrase::Truth(!truth))),
            (_, Some(number @ (0 | 1))) => Some((1 - number).to_string()),
            _ => None,
        };
        let call = match action.construct() {
            Construct::Call(call) => call,
            Construct::Assign(assign) if assign.is_compound => {
                let (target, value) = (*assign.targets.first()?, assign.value);
                let makes_text = |call: Call| ["str", "chr"].contains(&call.name.text());
                let opposite = match action.updating_operator()? {
                    Operator::Add
                        if self.setting.variables.is_text(target)
                            || value.as_call().is_some_and(makes_text) =>
                    {
                        let cut = self.writer.cut_off(target.text(), value.text())?;
                        return Some(self.say(Phrase::Statement(&cut)));
                    }
                    Operator::Add => "-=",
                    Operator::Subtract => "+=",
                    Operator::BitOr | Operator::BitXor => "^=",
                    _ => return None,
                };
                if assign.value != action
                    && let Some(sign) = action.field("operator")
                {
                    return Some(self.reworded(statement, &[(sign, opposite)]));
                }
                let counter = target.text();
                return Some(self.say(Phrase::Statement(&format!("{counter} {opposite} 1"))));
            }
            Construct::Assign(assign) => {
                let chain =
                    std::iter::successors(Some(action), |link| Some(link.as_assign()?.value));
                let value = chain.take(MOST_LINKS).last()?;
                let item = assign.targets.into_iter().find(|target| target.is_item());
                if item.is_none() && !is_in_loop(statement) {
                    return None;
                }
                let blank = flipped(value).or_else(|| self.blank_of(item?, value))?;
                return Some(self.reworded(statement, &[(value, &blank)]));
            }
            _ => return None,
        };
        let (Some(list), Some(method)) = (call.receiver, self.setting.method(action)) else {
            // A helper that marks with `true` may unmark with `false`, and one that adds 1 may add -1.
            let last = *call.arguments.last()?;
            let adds = |part: Node| {
                part.as_assign().is_some_and(|assign| assign.is_compound && assign.value.is_name())
            };
            let counts = last.text() == "1" && self.setting.call(action)?.1.body.has(adds);
            let opposite = if counts { "-1".to_owned() } else { flipped(last)? };
            return Some(self.reworded(statement, &[(last, &opposite)]));
        };
        let (set, key) = (list.text(), call.arguments.first().map(|key| key.text()));
        let undo = match method {
            Method::Push => Phrase::Pop { list: set },
            Method::Add | Method::Put if call.arguments.len() == 1 => {
                Phrase::Remove { set, key: key? }
            }
            Method::Remove => Phrase::Add { set, key: key? },
            _ => return None,
        };
        Some(self.say(Phrase::Statement(&self.say(undo))))
    }

    /// What the list of `item` is filled with or set back to, where the search writes `value`.
    fn blank_of(&self, item: Node<'s>, value: Node<'s>) -> Option<String> {
        let list_of = |target: Node<'s>| {
            let list = std::iter::successors(Some(target), |outer| match outer.detail()? {
                Detail::Index { list, .. } => Some(list),
                _ => None,
            });
            list.last().map(|list| self.setting.list(list.last_token().text()))
        };
        let is_constant = |part: &Node| {
            part.is_literal()
                || part.text().parse::<i64>().is_ok()
                || part.text().starts_with(['\'', '"'])
        };
        let fillings = self.nodes.iter().filter_map(|node| node.as_assign()).filter(|assign| {
            (!self.setting.is_in_search(assign.value) || is_constant(&assign.value))
                && assign.targets.iter().any(|target| list_of(*target) == list_of(item))
        });
        // The number in `new int[20]` is a size.
        let fillings = fillings.filter(|assign| !assign.value.text().starts_with("new "));
        let firsts =
            fillings.filter_map(|assign| assign.value.descendants().into_iter().find(is_constant));
        let filled = firsts.map(Node::text).find(|blank| *blank != value.text());
        filled.or(self.setting.variables.is_number(value).then_some("0")).map(str::to_owned)
    }
}

/// The variable that a statement changes, or that the body of an `if` does.
fn subject<'s>(statement: Node<'s>) -> Option<&'s str> {
    let change = statement.body().pop().unwrap_or(statement);
    change.names().first().map(|name| name.text())
}

/// The `if` with an `else` that the statement is an arm of, its test, and whether that has to hold.
fn arm_of(statement: Node) -> Option<(Node, Node, bool)> {
    let branch =
        statement.lineage().skip(1).take(3).find(|outer| outer.field("alternative").is_some())?;
    let Construct::Branch { test, variables } = branch.construct() else { return None };
    (variables.is_empty() && is_plain(test))
        .then(|| (branch, test, branch.body().contains(&statement)))
}

/// Whether it moves a plain counter by one, and so marks no square.
fn only_counts(statement: Node) -> bool {
    let Some(assign) = action(statement).and_then(Node::as_assign) else { return false };
    let target = assign.targets.first().and_then(|target| target.detail());
    assign.shift.is_some()
        && !matches!(target, Some(Detail::Index { index, .. }) if !index.is_literal())
}
