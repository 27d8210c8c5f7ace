//! Small edits of a file, to be tried one or two at a time. One build holds them all, and each run
//! says which of them are on.

mod attacks;
mod bounds;
mod branches;
mod checks;
mod flow;
mod formulas;
mod loops;
mod names;
mod numbers;
mod operators;
mod plain;
mod returns;
mod starts;
mod statements;
mod sums;
mod tables;
mod undos;
mod writer;

use std::collections::BTreeMap;

pub use plain::written_out;
pub use writer::{Choice, IsText, MutantWriter, Phrase, Switches};

use super::functions::Functions;
use super::setting::Setting;
use super::{Construct, Detail, Dialect, Edits, Node, Syntax};
use crate::model::quote::Quote;
use crate::model::repair::{Genre, Mutant};

/// A file with more nodes than this has more than a solver in it, and is not tried.
const MOST_NODES: usize = 5000;

/// The trace point at which a mutant's turns and calls are counted. No detailed trace has so many.
const TURN: usize = 1_000_000;

#[derive(Clone)]
struct Change<'s> {
    site: Node<'s>,
    slot: Slot,
    code: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Expression,
    Statement,
    Before,
    After,
}

/// A file's mutants, and what has to be in every build of them.
pub struct Mutants<'s> {
    pub all: Vec<Mutant>,
    /// Those of each mutant, from the first, whether or not it is still among `all`.
    changes: Vec<Vec<Change<'s>>>,
    statements: Vec<Node<'s>>,
    /// These count each turn of a loop, so that an edit that never ends can be cut off.
    turns: Edits,
    /// These count each recursive call, and each turn of a closure. They go inside the search's own probes.
    pub calls: Edits,
}

/// `probes` are those by which the file's search is watched.
pub fn mutants<'s>(syntax: &'s Syntax, probes: &Edits) -> Option<Mutants<'s>> {
    make(syntax, Some(probes))
}

/// With no `probes`, the mutants are spelled as a person would write them.
fn make<'s>(syntax: &'s Syntax, probes: Option<&Edits>) -> Option<Mutants<'s>> {
    let nodes = syntax.root().reach(|node| !is_closed(node));
    if nodes.len() > MOST_NODES || syntax.has_error() {
        return None;
    }
    let (functions, writer) = (Functions::of(syntax), syntax.dialect);
    let setting = Setting::of(&functions, &nodes);
    let is_plain = probes.is_none();
    let (mut turns, mut calls) = (Edits::default(), Edits::default());
    let mut count = |code| writer.before(code, &writer.note(TURN, None), &mut calls);
    for &node in if is_plain { &[] } else { &nodes[..] } {
        match node.construct() {
            Construct::Loop(_) => writer.each_turn(node, TURN, None, &mut turns),
            Construct::Closure { body, .. } if node.as_loop_body().is_some() => count(body),
            _ if setting.recurses(node) => count(node),
            _ => {}
        }
    }

    let (closed, nodes): (Vec<_>, Vec<_>) = nodes.into_iter().partition(|node| is_closed(*node));
    let statements = Vec::from_iter(nodes.iter().copied().filter(|node| node.is_statement()));
    let probes = probes.map(|search| search.and(&calls)).unwrap_or_default();
    let mut maker = Maker {
        syntax,
        writer,
        setting,
        probes: &probes,
        nodes: &nodes,
        is_plain,
        made: Vec::new(),
    };
    // Of two repairs of one sort the earlier is taken, and a wrong move is better mended than passed over.
    maker.tables();
    for &node in &nodes {
        maker.operators(node);
        maker.numbers(node);
        maker.names(node);
        maker.branches(node);
    }
    closed.iter().chain(&nodes).for_each(|node| maker.respelt(*node));
    maker.records_start_far();
    maker.masks_shifted();
    for &statement in &statements {
        maker.statement(statement);
        maker.counterpart(statement);
        maker.all_undos(statement);
        maker.mirrored_undos(statement);
        maker.untested_marks(statement);
        maker.base_case_returns(statement);
        maker.base_case(statement);
        maker.last_return(statement);
        maker.returns_after_call(statement);
        maker.sorted_first(statement);
        maker.result_used(statement);
        maker.flag_starts_again(statement);
        maker.scan_stops(statement);
        maker.case_ends(statement);
        maker.columns_start_again(statement);
        maker.loop_steps_on(statement);
        maker.loop_backwards(statement);
    }
    nodes.iter().for_each(|node| maker.formulas(*node));
    let reading = closed.iter().filter(|node| node.is_statement());
    reading.chain(&statements).for_each(|statement| maker.input_order(*statement));
    maker.made.truncate(Mutant::LIMIT - 1);
    let (all, changes) = maker.made.into_iter().unzip();
    syntax.was_read_whole().ok()?;
    Some(Mutants { all, changes, statements, turns, calls })
}

/// What the compiler has to work out, and what does nothing but read the input, is left alone.
fn is_closed(node: Node) -> bool {
    let only_reads = || node.reads_input() && !node.children().into_iter().any(Node::is_assignment);
    matches!(node.detail(), Some(Detail::Constant | Detail::ScopeNote))
        || node.is_macro()
        || (matches!(node.detail(), Some(Detail::Drop)) && only_reads())
}

impl<'s> Mutants<'s> {
    fn changes_of(&self, number: usize) -> &[Change<'s>] {
        self.changes.get(number - 1).map_or(&[], Vec::as_slice)
    }

    /// Leaves out those that may be to blame for a compiler's errors on these lines, if they are
    /// `droppable`. Says whether there were any.
    pub fn drop_at(&mut self, lines: &[u32], droppable: fn(Genre) -> bool) -> bool {
        let mut all = std::mem::take(&mut self.all);
        let touches = |mutant: &Mutant, line: &u32| {
            let is_on = |site: Node| [site.line(), site.last_token().line()].contains(line);
            self.changes_of(mutant.number).iter().any(|change| is_on(change.site))
        };
        // An error at a line with no mutant is a `return` that the compiler now misses, or the like.
        let is_of_flow = lines.iter().any(|line| !all.iter().any(|mutant| touches(mutant, line)));
        let is_blamed = |mutant: &Mutant| {
            lines.iter().any(|line| touches(mutant, line))
                || (is_of_flow && !keep_the_flow(self.changes_of(mutant.number)))
        };
        let dropped =
            all.extract_if(.., |mutant| droppable(mutant.genre) && is_blamed(mutant)).count();
        self.all = all;
        dropped > 0
    }

    /// The edits that put all the mutants into one file. They go outside any probes.
    pub fn switchable(&self, writer: &dyn Dialect) -> Edits {
        let key = |site: Node| (site.span().start, site.span().end);
        let unswitched = |site: &Node<'s>| (key(*site), (*site, Switches::default()));
        let mut of_statements = BTreeMap::from_iter(self.statements.iter().map(unswitched));
        let mut of_expressions: BTreeMap<_, (Node, Vec<Choice>)> = BTreeMap::new();
        for &Mutant { number, .. } in &self.all {
            for Change { site, slot, code } in self.changes_of(number) {
                let choice = Choice { number, code };
                if *slot == Slot::Expression {
                    of_expressions.entry(key(*site)).or_insert((*site, Vec::new())).1.push(choice);
                    continue;
                }
                let (_, switches) = of_statements.entry(key(*site)).or_insert(unswitched(site).1);
                match slot {
                    Slot::Before => switches.before.push(choice),
                    Slot::After => switches.after.push(choice),
                    _ => switches.instead.push(choice),
                }
            }
        }
        let mut edits = self.turns.clone();
        for (statement, switches) in of_statements.values() {
            writer.switch_statement(*statement, switches, &mut edits);
        }
        for (site, choices) in of_expressions.values() {
            writer.switch_expression(*site, choices, &mut edits);
        }
        edits
    }
}

/// Whether they change only values. Any other change can make a compiler miss a `return`.
fn keep_the_flow(changes: &[Change]) -> bool {
    changes.iter().all(|change| change.slot == Slot::Expression)
}

struct Maker<'a, 's> {
    syntax: &'s Syntax<'s>,
    writer: &'s dyn Dialect,
    setting: Setting<'a, 's>,
    probes: &'a Edits,
    nodes: &'a [Node<'s>],
    is_plain: bool,
    made: Vec<(Mutant, Vec<Change<'s>>)>,
}

impl<'s> Maker<'_, 's> {
    /// Adds a mutant of one change. Feedback underlines `at` for it.
    fn add(&mut self, genre: Genre, at: Node, slot: Slot, site: Node<'s>, code: String) {
        self.add_changes(genre, at, vec![Change { site, slot, code }]);
    }

    fn add_changes(&mut self, genre: Genre, at: Node, changes: Vec<Change<'s>>) {
        self.add_at(genre, at.quote(), changes);
    }

    fn add_at(&mut self, genre: Genre, at: Quote, changes: Vec<Change<'s>>) {
        self.made.push((Mutant { number: self.made.len() + 1, at, genre }, changes));
    }

    fn instead(&mut self, genre: Genre, node: Node<'s>, code: String) {
        self.add(genre, node, Slot::Expression, node, code);
    }

    fn replace_statement(&mut self, genre: Genre, statement: Node<'s>, code: String) {
        self.add(genre, statement, Slot::Statement, statement, code);
    }

    /// The node's code, with its probes.
    fn copy(&self, node: Node) -> String {
        self.copy_with(node, &Edits::default())
    }

    fn copy_with(&self, node: Node, edits: &Edits) -> String {
        let mut edits = self.probes.within(node.span()).and(edits);
        node.comments().into_iter().for_each(|comment| edits.blank(comment.span()));
        if self.is_plain {
            edits.close_up_blanks();
        }
        edits.apply_to(self.syntax.text(), node.span())
    }

    /// The node's code, with other words for some of its parts.
    fn reworded(&self, node: Node, words: &[(Node, &str)]) -> String {
        let mut edits = Edits::default();
        words.iter().for_each(|(part, word)| edits.replace(part.span(), word));
        self.copy_with(node, &edits)
    }

    fn say(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Plus(number, amount) if self.is_plain => plain::sum(number, amount),
            Phrase::InPlaceOf { new, .. } if self.is_plain => new.to_owned(),
            _ if self.is_plain => self.writer.spell_plainly(phrase),
            _ => self.writer.spell(phrase),
        }
    }
}
