//! What the syntax layer needs to know of a language: how it spells things.

use super::mutants::MutantWriter;
use super::probes::{CutWriter, ProbeWriter};
use super::{Node, Syntax, Vocabulary};

pub trait Dialect: ProbeWriter + CutWriter + MutantWriter + Vocabulary {
    fn grammar(&self) -> tree_sitter::Language;

    fn facts(&self) -> Facts;

    /// What to parse in the file's place, byte for byte, if the grammar misreads it as written.
    fn respell(&self, _syntax: &Syntax) -> Option<Vec<u8>> {
        None
    }

    /// What the node is, if it is one of the constructs.
    fn construct<'s>(&self, node: Node<'s>) -> Option<Construct<'s>>;

    /// What else the node is, of the things that only a detailed trace looks for.
    fn detail<'s>(&self, node: Node<'s>) -> Option<Detail<'s>>;

    /// The expressions that a function gives back with no `return`.
    fn tails<'s>(&self, _function: &Function<'s>) -> Vec<Node<'s>> {
        Vec::new()
    }

    /// Whether the node defines a module or a class that would hide `grader`, if it had that name.
    fn is_module(&self, _node: Node) -> bool {
        false
    }
}

/// What is known of a language with no look at a file.
#[derive(Default)]
pub struct Facts {
    /// The kinds of node, besides the constructs and the operators, whose parts are plain values.
    pub value_lists: &'static [&'static str],
    /// The kinds of node whose text is code that the grammar does not read.
    pub macro_kinds: &'static [&'static str],
    /// The names by which a program comes to its standard input.
    pub input_names: &'static [&'static str],
    /// The functions that import what a string names.
    pub import_functions: &'static [&'static str],
    /// The words that make a set in which the order of adding is lost.
    pub set_names: &'static [&'static str],
    /// The words that make a list, where its methods have the names that a set's have.
    pub list_names: &'static [&'static str],
    /// Giving a list to another name, or to a function, shares it and makes no copy.
    pub shares_lists: bool,
    /// A method can be called by its name alone, from within its class.
    pub has_implicit_receiver: bool,
    /// The exercise's function may be a method of any class, and not only of `Solution`.
    pub has_only_methods: bool,
}

pub enum Construct<'s> {
    Function(Function<'s>),
    /// A function with no name.
    Closure {
        variables: Vec<Node<'s>>,
        body: Node<'s>,
    },
    Call(Call<'s>),
    Loop(Loop<'s>),
    /// An `if` or the like, with the variables that its test binds.
    Branch {
        test: Node<'s>,
        variables: Vec<Node<'s>>,
    },
    Assign(Assign<'s>),
    /// An import, with the names that it brings in.
    Import(Vec<Node<'s>>),
    /// `list[index]`, where both are plain enough to be read again with no effect.
    Item {
        list: Node<'s>,
        index: Node<'s>,
    },
    /// An expression that may have an effect, or fail, and is none of the above.
    Opaque,
    /// Statements in a row.
    Block,
    Name,
    /// A string or a comment.
    Quoted,
    Other,
}

impl<'s> Construct<'s> {
    /// What an indexing is. Its list is plain if it is a name, or a chain of fields.
    pub fn item(node: Node<'s>, is_plain_index: fn(Node) -> bool) -> Self {
        let Some(Detail::Index { list, index }) = node.detail() else { return Self::Opaque };
        let words = ["identifier", "field_identifier", "this", "self"];
        let is_link = |part: Node| words.contains(&part.kind()) || part.member().is_some();
        let is_plain = is_plain_index(index) && list.frontier(is_link).is_empty();
        if is_plain { Self::Item { list, index } } else { Self::Opaque }
    }
}

pub enum Detail<'s> {
    /// `a and b`, or `a or b`.
    Logic(Vec<Node<'s>>),
    /// Brackets, a `not` or a `&` round an expression.
    Group(Node<'s>),
    Comparison,
    /// A test that belongs to no branch, as a comprehension's does.
    Filter(Node<'s>),
    Index {
        list: Node<'s>,
        index: Node<'s>,
    },
    /// `key in list`
    Member {
        list: Node<'s>,
        key: Node<'s>,
    },
    Break,
    Continue,
    Return(Option<Node<'s>>),
    /// It ends the function if its operand has failed, as Rust's `?` does.
    MayLeave,
    /// A statement that takes items out of this list.
    Shrinks(Node<'s>),
    /// It says whose variable a name is, and does nothing.
    ScopeNote,
    /// The first or the last part of a `for` that counts.
    Bookkeeping,
    /// It prints.
    Output,
    /// A statement that drops the value of its expression.
    Drop,
    Literal,
    /// It is no value, so no probe can go round it: a pattern, a slice or a named argument.
    NoValue,
    /// It is evaluated by the compiler, so no probe can go within it.
    Constant,
}

pub struct Function<'s> {
    pub name: Node<'s>,
    /// The class or the type that it is a method of.
    pub owner: Option<&'s str>,
    /// It is called on a value of its owner, which is not among the `parameters`.
    pub takes_self: bool,
    pub parameters: Vec<Parameter<'s>>,
    pub body: Node<'s>,
    pub returns_value: bool,
}

impl<'s> Function<'s> {
    /// A lambda that is given a name.
    pub fn lambda(
        name: Node<'s>,
        parameters: Vec<Parameter<'s>>,
        body: Node<'s>,
        returns_value: bool,
    ) -> Self {
        Self { name, owner: None, takes_self: false, parameters, body, returns_value }
    }

    /// Whether it can be called with this many arguments.
    pub fn takes(&self, count: usize) -> bool {
        let required = self.parameters.iter().filter(|parameter| !parameter.optional).count();
        (required..=self.parameters.len()).contains(&count)
    }
}

pub struct Parameter<'s> {
    pub name: Node<'s>,
    pub optional: bool,
    pub may_be_integer: bool,
}

pub struct Call<'s> {
    pub name: Node<'s>,
    /// What stands before the name: a value, a type or a module.
    pub receiver: Option<Node<'s>>,
    /// The receiver is known to be a type or a module, and not a value.
    pub is_path: bool,
    pub arguments: Vec<Node<'s>>,
}

/// A `for`, a `while` or a comprehension.
pub struct Loop<'s> {
    /// The innermost first.
    pub variables: Vec<Node<'s>>,
    pub test: Option<Node<'s>>,
    /// What is evaluated once, before the first turn.
    pub over: Option<Node<'s>>,
}

pub struct Assign<'s> {
    /// The names and the items that are written.
    pub targets: Vec<Node<'s>>,
    pub value: Node<'s>,
    pub may_be_integer: bool,
    /// It is one such as `x += y`.
    pub is_compound: bool,
    /// Set for `x += 1` and `x -= 1`, however they are spelled.
    pub shift: Option<Shift>,
}

impl<'s> Assign<'s> {
    /// One that only stores the value, as a declaration does.
    pub fn plain(targets: Vec<Node<'s>>, value: Node<'s>, may_be_integer: bool) -> Self {
        Self { targets, value, may_be_integer, is_compound: false, shift: None }
    }

    /// The same, if `target` is written with this operator. None stands for `=`.
    pub fn by(self, operator: Option<Node>, target: Node) -> Self {
        let operator = operator.map_or("=", Node::text);
        Self {
            is_compound: operator != "=",
            shift: Shift::of(target, operator, self.value),
            ..self
        }
    }

    /// `x = x + y` as `x += y`.
    pub fn folded(self) -> Self {
        let parts = ["left", "operator", "right"].map(|name| self.value.field(name));
        let [Some(left), Some(sign), Some(value)] = parts else { return self };
        let reads_target = matches!(self.targets[..], [target] if target.text() == left.text());
        let is_arithmetic = ["+", "-", "*", "|", "&", "^"].contains(&sign.text());
        let folds = reads_target && is_arithmetic && !self.is_compound;
        if folds { Self { value, is_compound: true, ..self } } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    Up,
    Down,
}

impl Shift {
    /// Reads `target OPERATOR value`, in a grammar that calls a sum's parts `left`, `operator`
    /// and `right`.
    pub fn of(target: Node, operator: &str, value: Node) -> Option<Self> {
        let (operator, amount) = match operator {
            "=" if value.field("left")?.text() == target.text() => {
                (value.field("operator")?.text(), value.field("right")?)
            }
            _ => (operator, value),
        };
        match (operator.trim_end_matches('='), amount.text()) {
            ("+", "1") => Some(Self::Up),
            ("-", "1") => Some(Self::Down),
            _ => None,
        }
    }
}
