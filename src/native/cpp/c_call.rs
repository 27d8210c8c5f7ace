//! In C, the code that calls the entry before `main`.
//!
//! C would take a number for an address, where other languages refuse the call. So each value goes
//! through an operator that only its own kind takes, and an entry of another type does not build.
//! No type of C's own is named, since a learner may have defined `int` as a macro.

use crate::exec::BuildRequest;
use crate::language::c::function::{Function, Item, Shape};
use crate::model::answer::Returns;
use crate::model::outline::Entry;
use crate::syntax::{Construct, Node, Syntax};

const MISFIT: &str = "\n\n_Static_assert(0, \"the entry has other parameters\");\n";
const ANSWER: &str = "__grade_answer";

pub fn call(entry: &Entry, request: &BuildRequest) -> String {
    let written = match Function::of(request.exercise) {
        Some(function) => of_function(entry, &function, request.syntax),
        None => of_lesson(entry, request.exercise.returns),
    };
    let Some((helper, body)) = written else { return MISFIT.to_owned() };
    format!(
        "\n\n{helper}
__attribute__((__constructor__)) static void __grade_entry(void) {{
    if (!__grade_is_wanted()) return;
    {body}
    __grade_finish();
}}\n"
    )
}

fn of_lesson(entry: &Entry, returns: Returns) -> Option<(String, String)> {
    let answer = match returns {
        Returns::List => write_list(ANSWER, "__grade_size()", true, &write(Item::Integer, ITEM)),
        _ => write(Item::Integer, ANSWER),
    };
    let body = format!("__auto_type {ANSWER} = {}(__grade_size()); {answer}", entry.name);
    (!entry.takes_no_number).then_some((String::new(), body))
}

/// The helper has the entry's own parameters, and uses only their types. So a list may be of `int` or
/// of `long long`, and a grid may be `int **` or `int [][9]`.
fn of_function(entry: &Entry, function: &Function, syntax: &Syntax) -> Option<(String, String)> {
    let (list, names) = parameters(entry, syntax)?;
    let (mut code, mut arguments, mut rest) = (Vec::new(), Vec::new(), &names[..]);
    for (number, (_, shape)) in function.parameters.iter().enumerate() {
        let (its, after) = rest.split_at_checked(1 + shape.depth())?;
        let (value, length) = (format!("__grade_value{number}"), format!("__grade_length{number}"));
        let lengths = format!("{length}s");
        code.push(read(*shape, its, [&value, &length, &lengths]));
        let value = if shape.depth() == 0 { value } else { format!("(void*){value}") };
        arguments.extend([value, length, lengths].into_iter().take(its.len()));
        rest = after;
    }
    for (name, length) in rest.iter().zip(["__grade_length", "__grade_lengths"]) {
        code.push(format!("{} {length} = 0;", item_type(name)));
        arguments.push(format!("&{length}"));
    }
    code.push(format!("__auto_type {ANSWER} = {}({});", entry.name, arguments.join(", ")));
    let whole = |each: &str| write_list(ANSWER, "__grade_length", function.may_be_none, each);
    code.push(match function.answer {
        Shape::Single(item) => write(item, ANSWER),
        Shape::List(item) => whole(&write(item, ITEM)),
        Shape::Grid(item) => whole(&format!(
            "__auto_type __grade_each = {ITEM}; __grade_number __grade_count = __grade_lengths[__grade_at]; {}",
            write_list("__grade_each", "__grade_count", false, &write(item, ITEM))
        )),
    });
    let helper = format!("static void __grade_call{list} {{\n    {}\n}}", code.join("\n    "));
    Some((helper, format!("__grade_call({});", vec!["0"; names.len()].join(", "))))
}

/// The entry's list of parameters as it is written, and their names.
fn parameters<'s>(entry: &Entry, syntax: &'s Syntax) -> Option<(&'s str, Vec<&'s str>)> {
    let of_entry = |node: Node<'s>| match node.construct() {
        Construct::Function(function) if function.name.text() == entry.name => {
            Some(Vec::from_iter(function.parameters.iter().map(|parameter| parameter.name)))
        }
        _ => None,
    };
    let names = syntax.root().descendants().into_iter().find_map(of_entry)?;
    let list = names.first()?.lineage().find(|node| node.kind() == "parameter_list")?;
    Some((list.text(), names.iter().map(|name| name.text()).collect()))
}

/// The type of a list's items, without its `const`.
fn item_type(list: &str) -> String {
    format!("__typeof__(((void)0, {list}[0]))")
}

/// Declares the variables for one argument, after the `parameters` that take it.
fn read(shape: Shape, parameters: &[&str], [value, length, lengths]: [&str; 3]) -> String {
    let first = parameters[0];
    let next = |item| match item {
        Item::Integer | Item::Truth => "__grade_read_integer()",
        Item::Float => "__grade_read_float()",
        Item::Text => "__grade_read_text()",
    };
    let list = |name: &str, kind: &str, length: &str| {
        format!("{kind}* {name} = __grade_make_list({length}, sizeof *{name});")
    };
    let each =
        |at: &str, length: &str| format!("for (__grade_number {at} = 0; {at} < {length}; ++{at})");
    let put_row = |bytes: &str| {
        format!(
            "__grade_put_row((void*)&{value}[__grade_at], __grade_row_room({first}), __grade_items, {bytes});"
        )
    };
    let (rows, row_type) = (format!("__typeof__({first}[0])"), item_type(&format!("{first}[0]")));
    let (declared, step) = match shape {
        Shape::Single(Item::Text) => {
            return format!(
                "(void)sizeof({first}[0] | 0); __auto_type {value} = __grade_read_text();"
            );
        }
        Shape::Single(item) => return format!("__typeof__({first} * 1) {value} = {};", next(item)),
        Shape::List(Item::Text) => (
            format!("(void)sizeof({first}[0][0] | 0); {}", list(value, &rows, length)),
            format!(
                "__auto_type __grade_items = __grade_read_text(); {}",
                put_row("__builtin_strlen(__grade_items) + 1")
            ),
        ),
        Shape::List(item) => (
            format!("(void)sizeof({first}[0] * 1); {}", list(value, &item_type(first), length)),
            format!("{value}[__grade_at] = {};", next(item)),
        ),
        Shape::Grid(item) => {
            let count = format!("{lengths}[__grade_at]");
            let step = [
                format!("{count} = __grade_read_length();"),
                list("__grade_items", &row_type, &count),
                format!(
                    "{} __grade_items[__grade_in] = {};",
                    each("__grade_in", &count),
                    next(item)
                ),
                put_row(&format!("{count} * sizeof *__grade_items")),
            ];
            (
                list(value, &rows, length) + &list(lengths, &item_type(parameters[2]), length),
                step.join(" "),
            )
        }
    };
    let length_of = format!("__typeof__({} | 0) {length} = __grade_read_length();", parameters[1]);
    format!("{length_of} {declared} {} {{ {step} }}", each("__grade_at", length))
}

/// Stands for the item in the code that [`write_list`] is given.
const ITEM: &str = "__grade_list[__grade_at]";

fn write(item: Item, value: &str) -> String {
    match item {
        Item::Integer => format!("__grade_write_integer({value} | 0);"),
        Item::Float => format!("__grade_write_float({value} * 1);"),
        Item::Truth => format!("__grade_write(({value} | 0) ? \" T\" : \" F\");"),
        Item::Text => format!("(void)sizeof({value}[0] | 0); __grade_write_text({value});"),
    }
}

fn write_list(list: &str, length: &str, may_be_none: bool, each: &str) -> String {
    let none = if may_be_none { "N" } else { "[ ]" };
    format!(
        "if ({list}) {{ __auto_type __grade_list = {list}; __grade_write(\" [\");
        for (__grade_number __grade_at = 0; __grade_at < {length}; ++__grade_at) {{ {each} }}
        __grade_write(\" ]\"); }} else __grade_write(\" {none}\");"
    )
}
