//! Arguments and answers, as the words that `runner::values` describes.

use std::fmt::Write;
use std::iter::Peekable;
use std::str::SplitWhitespace;

pub type Words<'a> = Peekable<SplitWhitespace<'a>>;

/// A type that a parameter may have.
pub trait Argument: Sized {
    /// `None` if the value does not fit.
    fn read(words: &mut Words) -> Option<Self>;
}

/// A type that an answer may have.
pub trait Value {
    fn write(&self, out: &mut String);
}

/// The argument at `index`, in the type of its parameter.
pub fn argument<T: Argument>(index: usize) -> T {
    match T::read(&mut words_from(index)) {
        Some(value) => value,
        None => misfit(index, std::any::type_name::<T>()),
    }
}

/// The n of the lesson's own form.
pub fn size<T: Argument + crate::Integer>(index: usize) -> T {
    argument(index)
}

fn words_from(index: usize) -> Words<'static> {
    let mut words =
        std::env::var("GRADE_ARGS").unwrap_or_default().leak().split_whitespace().peekable();
    let (mut open, mut passed) = (0, 0);
    while let Some(word) = words.next_if(|_| passed < index) {
        open += i32::from(word == "[") - i32::from(word == "]");
        passed += usize::from(open == 0);
    }
    words
}

fn misfit(index: usize, name: &str) -> ! {
    panic!("argument {} does not fit in the type `{name}`", index + 1)
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Argument for $number {
            fn read(words: &mut Words) -> Option<Self> {
                words.next()?.parse().ok()
            }
        }
        impl Value for $number {
            fn write(&self, out: &mut String) {
                let _ = write!(out, " {self:?}");
            }
        }
    )*};
}
numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);

impl Argument for bool {
    fn read(words: &mut Words) -> Option<Self> {
        words.next().filter(|word| ["T", "F"].contains(word)).map(|word| word == "T")
    }
}

impl Argument for String {
    fn read(words: &mut Words) -> Option<Self> {
        let digits = words.next()?.strip_prefix('s')?;
        let byte = |at: usize| u8::from_str_radix(&digits[at..at + 2], 16).ok();
        String::from_utf8((0..digits.len()).step_by(2).map(byte).collect::<Option<_>>()?).ok()
    }
}

impl Argument for char {
    fn read(words: &mut Words) -> Option<Self> {
        String::read(words)?.parse().ok()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(words: &mut Words) -> Option<Self> {
        words.next_if_eq(&"[")?;
        let mut items = Vec::new();
        while words.next_if_eq(&"]").is_none() {
            items.push(T::read(words)?);
        }
        Some(items)
    }
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn read(words: &mut Words) -> Option<Self> {
        Vec::read(words)?.try_into().ok()
    }
}

impl<A: Argument, B: Argument> Argument for (A, B) {
    fn read(words: &mut Words) -> Option<Self> {
        words.next_if_eq(&"[")?;
        let pair = (A::read(words)?, B::read(words)?);
        words.next_if_eq(&"]").map(|_| pair)
    }
}

/// A parameter that borrows is lent a value that lasts as long as the process.
macro_rules! borrowed {
    ($(<$($item:ident)?> $lent:ty = $owned:ty;)*) => {$(
        impl<$($item: Argument)?> Argument for $lent {
            fn read(words: &mut Words) -> Option<Self> {
                let value: &mut $owned = Box::leak(Box::new(Argument::read(words)?));
 Some(value)
            }
        }
    )*};
}
borrowed! {
    <> &str = String;
    <T> &T = T;
    <T> &mut T = T;
    <T> &[T] = Vec<T>;
    <T> &mut [T] = Vec<T>;
}

impl Value for bool {
    fn write(&self, out: &mut String) {
        out.push_str(if *self { " T" } else { " F" });
    }
}

impl Value for str {
    fn write(&self, out: &mut String) {
        out.push_str(" s");
        for byte in self.bytes() {
            let _ = write!(out, "{byte:02x}");
        }
    }
}

impl Value for String {
    fn write(&self, out: &mut String) {
        self.as_str().write(out);
    }
}

impl Value for char {
    fn write(&self, out: &mut String) {
        self.to_string().write(out);
    }
}

impl<T: Value + ?Sized> Value for &T {
    fn write(&self, out: &mut String) {
        (**self).write(out);
    }
}

impl<T: Value> Value for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str(" N"),
        }
    }
}

impl<T: Value> Value for [T] {
    fn write(&self, out: &mut String) {
        out.push_str(" [");
        for item in self {
            item.write(out);
        }
        out.push_str(" ]");
    }
}

impl<T: Value> Value for Vec<T> {
    fn write(&self, out: &mut String) {
        self[..].write(out);
    }
}

impl<T: Value, const N: usize> Value for [T; N] {
    fn write(&self, out: &mut String) {
        self[..].write(out);
    }
}

impl<A: Value, B: Value> Value for (A, B) {
    fn write(&self, out: &mut String) {
        out.push_str(" [");
        self.0.write(out);
        self.1.write(out);
        out.push_str(" ]");
    }
}
