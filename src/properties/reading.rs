//! Seeded properties of reading a file: whatever its text, nothing panics and no line moves.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::language::{self, Language};
use crate::syntax::mutants;
use crate::syntax::outline::outline;
use crate::syntax::probes::Sought;
use crate::syntax::skeleton::skeleton;
use crate::syntax::{Edits, Syntax, probes};

#[path = "../../tests/cli/tangles.rs"]
mod tangles;

const SOLVERS: [(&str, &str); 7] = [
    ("py", include_str!("../../exercises/ex3/accepted/no-calls.py")),
    ("py", include_str!("../../tests/solvers/observed/stack-of-copies_ex2.py")),
    ("rs", include_str!("../../exercises/ex3/accepted/no-calls.rs")),
    ("rs", include_str!("../../tests/solvers/observed/iterator-chain_ex1.rs")),
    ("cpp", include_str!("../../tests/solvers/cpp/macros_ex1.cpp")),
    ("cpp", include_str!("../../tests/solvers/cpp/self-lambda_ex1.cc")),
    ("java", include_str!("../../tests/solvers/java/stream_ex1.java")),
];
const SCRAPS: [&str; 12] =
    ["(", ")", "{", "}", "[", "\n", "\"", "퀸", ";", "\\", "#define rep(a,b) for(", "solve"];

/// Does all the reading that grading does, and gives the copies of the file that it would build.
fn read(syntax: &Syntax) -> Vec<String> {
    outline(syntax, &["solve".into()], 1);
    skeleton(syntax);
    let mut copies: Vec<Edits> = [Sought::Column, Sought::BothNumbers]
        .map(|sought| probes::search(syntax, sought).variants)
        .concat();
    copies.extend(probes::trace(syntax).map(|dense| dense.edits));
    if let Some(mutants) = mutants::mutants(syntax, &Edits::default()) {
        mutants.switchable(syntax.root().dialect()).apply(syntax.text());
    }
    copies.iter().map(|edits| edits.apply(syntax.text())).collect()
}

/// A solver with some stretches cut, doubled or replaced.
fn damaged() -> impl Strategy<Value = (&'static Language, String)> {
    let change = (any::<prop::sample::Index>(), 0..30_usize, 0..SCRAPS.len() + 4);
    (0..SOLVERS.len(), prop::collection::vec(change, 0..4)).prop_map(|(solver, changes)| {
        let (ending, text) = SOLVERS[solver];
        let mut text: Vec<char> = text.chars().collect();
        for (start, length, scrap) in changes {
            let start = start.index(text.len());
            let span = start..text.len().min(start + length);
            let copies = || text[span.clone()].repeat(scrap - SCRAPS.len());
            let new = SCRAPS.get(scrap).map_or_else(copies, |scrap| scrap.chars().collect());
            text.splice(span, new);
        }
        (language::with_extension(ending).unwrap(), text.into_iter().collect())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_solver_is_read_whole_and_keeps_its_lines((language, text) in damaged()) {
        let syntax = Syntax::parse(&text, language.dialect).unwrap();
        for copy in read(&syntax) {
            prop_assert_eq!(copy.matches('\n').count(), text.matches('\n').count());
        }
        prop_assert!(syntax.was_read_whole().is_ok());
    }

    #[test]
    fn the_steps_may_run_out_anywhere((language, text) in damaged(), left in 0..20_000_usize) {
        let syntax = Syntax::parse(&text, language.dialect).unwrap();
        syntax.spend(syntax.steps_left() - left);
        read(&syntax);
        prop_assert!(syntax.steps_left() <= left.saturating_sub(1));
    }
}

/// Steps are counted, and not seconds. A detailed trace is left out of a large file, so it is not read.
#[test]
fn ten_times_the_tangle_takes_about_ten_times_the_steps_to_outline_and_probe() {
    for (name, text) in tangles::TANGLES {
        let steps = |size| {
            let text = text(size);
            let syntax = Syntax::parse(&text, language::of_file(name).unwrap().dialect).unwrap();
            let before = syntax.steps_left();
            outline(&syntax, &["solve".into()], 1);
            probes::search(&syntax, Sought::Column);
            probes::search(&syntax, Sought::BothNumbers);
            before - syntax.steps_left()
        };
        let (small, large) = (steps(80), steps(800));
        assert!(large < small * 15, "{name}: {small}, and then {large}");
    }
}
