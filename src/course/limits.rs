//! What a submission may use, and the keys that change it.

use std::num::{NonZeroU16, NonZeroU32};

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LimitsSpec {
    cpu_seconds: Option<NonZeroU16>,
    build_seconds: Option<NonZeroU16>,
    memory_mib: Option<NonZeroU16>,
    stack_mib: Option<NonZeroU16>,
    output_mib: Option<NonZeroU16>,
    threads: Option<NonZeroU16>,
    steps: Option<NonZeroU32>,
    rust: Option<LanguageLimits>,
    python: Option<LanguageLimits>,
    cpp: Option<LanguageLimits>,
    java: Option<LanguageLimits>,
    c: Option<LanguageLimits>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct LanguageLimits {
    cpu_seconds: NonZeroU16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu_seconds: u64,
    pub build_seconds: u64,
    pub memory_mib: u64,
    pub stack_mib: u64,
    pub output_mib: u64,
    pub threads: u64,
    pub steps: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu_seconds: 2,
            build_seconds: 8,
            memory_mib: 256,
            stack_mib: 8,
            output_mib: 32,
            threads: 64,
            steps: 250_000,
        }
    }
}

impl LimitsSpec {
    /// The seconds of each language that has its own, by its name.
    pub fn seconds_by_language(self) -> impl Iterator<Item = (&'static str, u64)> {
        let Self { rust, python, cpp, java, c, .. } = self;
        let all = [("rust", rust), ("python", python), ("cpp", cpp), ("java", java), ("c", c)];
        all.into_iter().filter_map(|(name, limits)| Some((name, limits?.cpu_seconds.get().into())))
    }

    /// `base`, with the limits that this table sets.
    pub fn over(self, base: Limits) -> Limits {
        let pick = |set: Option<NonZeroU16>, base| set.map_or(base, |n| n.get().into());
        Limits {
            cpu_seconds: pick(self.cpu_seconds, base.cpu_seconds),
            build_seconds: pick(self.build_seconds, base.build_seconds),
            memory_mib: pick(self.memory_mib, base.memory_mib),
            stack_mib: pick(self.stack_mib, base.stack_mib),
            output_mib: pick(self.output_mib, base.output_mib),
            threads: pick(self.threads, base.threads),
            steps: self.steps.map_or(base.steps, |n| n.get() as usize),
        }
    }
}
