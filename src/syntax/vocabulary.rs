//! What a language's variables and library calls mean.

use std::ops::Range;

use super::{Call, Node};

pub trait Vocabulary {
    /// What a call of the standard library does.
    fn method(&self, call: &Call) -> Option<Method>;

    /// The names that a node declares, each with the bytes in which it can be seen.
    fn declared<'s>(&self, node: Node<'s>) -> Vec<(Node<'s>, Range<usize>)>;

    /// Whether the declaration of this name says that it is a whole number.
    fn is_declared_number(&self, name: Node) -> bool;

    /// Whether a function that changes this parameter changes only its own copy.
    fn is_by_value(&self, _parameter: Node) -> bool {
        true
    }

    /// The name and the value of a macro that stands for a whole number.
    fn macro_number<'s>(&self, _node: Node<'s>) -> Option<(Node<'s>, i64)> {
        None
    }

    /// Whether this function may come to its end with no `return`, and give a value all the same.
    fn may_fall_off(&self, _function: Node) -> bool {
        false
    }

    /// Whether a call of this method gives a value that stands for nothing, which can be used.
    fn gives_none(&self, _method: Method) -> bool {
        false
    }

    /// The list that `value` copies, where the copy would share the lists within it.
    fn shallow_copy_of<'s>(&self, _value: Node<'s>) -> Option<Node<'s>> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// It looks for a key, or reads at an index.
    Find,
    /// It puts a key into a set, or else an item at the end of a list.
    Add,
    /// It writes at an index or under a key.
    Put,
    /// It takes an item out by its value.
    Remove,
    /// It takes an item out of a set by its value, and out of a list by its index.
    RemoveAt,
    Push,
    PopLast,
    PopFirst,
    /// It takes any number of items out.
    Shrink,
    Length,
    Swap,
}

impl Node<'_> {
    /// What the node does, if it calls the standard library.
    pub fn method(self) -> Option<Method> {
        let call = self.as_call()?;
        let is_ours = call.receiver.is_some_and(|receiver| receiver.text() == "grader");
        if is_ours { None } else { self.dialect().method(&call) }
    }

    /// Whether it calls the function of `grader` that has this name.
    pub fn calls_grader(self, name: &str) -> bool {
        let Some(call) = self.as_call() else { return false };
        let is_qualified =
            || call.receiver.is_some_and(|module| module.last_token().text() == "grader");
        // C has no namespaces.
        call.name.text().strip_prefix("grader_") == Some(name)
            || (call.name.text() == name && is_qualified())
    }

    pub fn reports_step(self) -> bool {
        self.calls_grader("place") || self.calls_grader("remove")
    }
}

impl Call<'_> {
    /// Its name and its arguments as they are written, for a language to match on.
    pub fn spelling(&self) -> (&str, Vec<&str>) {
        (self.name.text(), self.arguments.iter().map(|argument| argument.text()).collect())
    }

    /// Whether it is called on a value.
    pub fn is_method(&self) -> bool {
        self.receiver.is_some() && !self.is_path
    }
}
