//! What a submission may use, and the keys that change it.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LimitsSpec {
    cpu_seconds: Option<std::num::NonZeroU16>,
    build_seconds: Option<std::num::NonZeroU16>,
    memory_mib: Option<std::num::NonZeroU16>,
    output_mib: Option<std::num::NonZeroU16>,
    threads: Option<std::num::NonZeroU16>,
    steps: Option<std::num::NonZeroU32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu_seconds: u64,
    pub build_seconds: u64,
    pub memory_mib: u64,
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
            output_mib: 32,
            threads: 64,
            steps: 250_000,
        }
    }
}

impl LimitsSpec {
    /// `base`, with the limits that this table sets.
    pub fn over(self, base: Limits) -> Limits {
        let pick = |set: Option<std::num::NonZeroU16>, base| set.map_or(base, |n| n.get().into());
        Limits {
            cpu_seconds: pick(self.cpu_seconds, base.cpu_seconds),
            build_seconds: pick(self.build_seconds, base.build_seconds),
            memory_mib: pick(self.memory_mib, base.memory_mib),
            output_mib: pick(self.output_mib, base.output_mib),
            threads: pick(self.threads, base.threads),
            steps: self.steps.map_or(base.steps, |n| n.get() as usize),
        }
    }
}
