//! The spec of an imported exercise, with its limits.

use std::time::Duration;

use toml_edit::{DocumentMut, InlineTable, Table, Value, value};
use yaml_rust2::Yaml;

use super::judging::Judging;
use super::package::{Package, scalar};
use super::programs::Timing;
use super::statement::Statement;
use crate::course::Limits;
use crate::model::comparison::Compare;
use crate::support::catalogue::{Msg, msg};

pub const CASE_FOLDER: &str = "data";
pub const VALIDATOR_FOLDER: &str = "validator";
const POINTS: i64 = 10;

/// What judges give where a package names no limit. They let the stack grow as far as the memory.
const MEMORY_MIB: f64 = 2048.0;
const OUTPUT_MIB: f64 = 8.0;
const MOST_STACK_MIB: f64 = 256.0;
const BUILD_SECONDS: i64 = 60;
/// With no limit stated, the slowest right program has so many times its own time.
const LEGACY_MULTIPLIER: f64 = 5.0;
const MULTIPLIER: f64 = 2.0;
/// While they are timed, programs have at least this long.
const TRIAL_SECONDS: f64 = 30.0;

pub struct Spec {
    statements: (Statement, Option<Statement>),
    judging: Judging,
    limits: Yaml,
    stated_seconds: Option<f64>,
    multiplier: f64,
}

pub struct Time {
    seconds: i64,
    /// For the languages that need more.
    by_language: Vec<(&'static str, i64)>,
}

impl Spec {
    pub fn new(
        package: &Package,
        statements: (Statement, Option<Statement>),
        judging: Judging,
    ) -> Self {
        let limits = package.config["limits"].clone();
        // The legacy format has no key for it. The tools that go with it keep it in these files.
        let text =
            |name: &str| package.text(&package.root.join(name)).ok().flatten().unwrap_or_default();
        let settings = text("domjudge-problem.ini");
        let setting = settings.lines().find_map(|line| line.strip_prefix("timelimit"));
        let stated_seconds = number(&limits["time_limit"])
            .or(positive(&text(".timelimit")))
            .or(setting.and_then(|rest| positive(rest.trim_matches([' ', '=', '\'', '"']))));
        let multiplier = number(&limits["time_multiplier"])
            .or(number(&limits["time_multipliers"]["ac_to_time_limit"]))
            .unwrap_or(if package.is_legacy() { LEGACY_MULTIPLIER } else { MULTIPLIER });
        Self { statements, judging, limits, stated_seconds, multiplier }
    }

    pub fn trial_time(&self) -> Time {
        let seconds = self.stated_seconds.map_or(0.0, |stated| stated * LEGACY_MULTIPLIER);
        Time { seconds: whole(seconds.max(TRIAL_SECONDS)), by_language: Vec::new() }
    }

    /// A program that is meant to be too slow gets no longer than this.
    pub fn stated_seconds(&self) -> u64 {
        whole(self.stated_seconds.unwrap_or_default()).unsigned_abs()
    }

    /// A stated limit was set on another machine. It gives way to the package's rule where this one is
    /// so fast that it tells nothing apart, and a language whose right programs come near it gets more.
    pub fn time(&self, Timing { slowest, is_too_lax }: &Timing, notices: &mut Vec<Msg>) -> Time {
        let longest = slowest.values().max().map(Duration::as_secs_f64);
        let by_rule = longest.map(|longest| whole(longest * self.multiplier));
        let seconds = match (self.stated_seconds.map(whole), by_rule) {
            (Some(stated), Some(seconds)) if *is_too_lax && seconds < stated => {
                notices.push(msg!("import.less-time", seconds = seconds, stated = stated));
                seconds
            }
            (Some(stated), _) => stated,
            (None, Some(seconds)) => {
                notices.push(msg!("import.timed", seconds = seconds));
                seconds
            }
            (None, None) => Limits::default().cpu_seconds.cast_signed(),
        };
        let needs =
            slowest.iter().map(|(name, time)| (*name, whole(time.as_secs_f64() * MULTIPLIER)));
        let by_language = Vec::from_iter(needs.filter(|(_, needed)| *needed > seconds));
        for (language, needed) in &by_language {
            notices.push(msg!(
                "import.more-time",
                language = language,
                seconds = needed,
                usual = seconds
            ));
        }
        Time { seconds, by_language }
    }

    pub fn text(&self, time: &Time) -> String {
        let (english, korean) = &self.statements;
        let mut spec = DocumentMut::new();
        spec["format_version"] = value(1);
        spec["title"] = value(match korean {
            Some(korean) => {
                InlineTable::from_iter([("en", &english.title), ("ko", &korean.title)]).into()
            }
            None => Value::from(&english.title),
        });
        spec["points"] = value(POINTS);
        spec["returns"] = value("text");
        spec["steps"] = value("off");
        spec["case_files"] = value(CASE_FOLDER);
        self.add_judging(&mut spec);
        spec["strict_exit"] = value(true);
        spec["limits"] = self.limits(time).into();
        let texts = [("en", Some(english)), ("ko", korean.as_ref())].into_iter();
        spec["statement"] =
            Table::from_iter(texts.filter_map(|(key, it)| Some((key, &it?.text)))).into();
        spec.to_string()
    }

    fn add_judging(&self, spec: &mut DocumentMut) {
        let Judging { validator, validator_args, comparison } = &self.judging;
        if !validator.is_empty() {
            spec["validator"] = value(VALIDATOR_FOLDER);
            spec["validator_args"] = value(Value::from_iter(validator_args));
            return;
        }
        spec["compare"] =
            value(if comparison.compare == Compare::Exact { "exact" } else { "tokens" });
        spec["ignore_case"] = value(comparison.ignores_case);
        if let Some(tolerance) = comparison.tolerance {
            let amounts = [("absolute", tolerance.absolute), ("relative", tolerance.relative)];
            spec["tolerance"] = value(InlineTable::from_iter(amounts));
        }
    }

    fn limits(&self, time: &Time) -> Table {
        let memory = number(&self.limits["memory"]).unwrap_or(MEMORY_MIB);
        let mut limits = Table::from_iter([
            ("cpu_seconds", time.seconds),
            ("memory_mib", whole(memory)),
            ("stack_mib", whole(memory.min(MOST_STACK_MIB))),
            ("output_mib", whole(number(&self.limits["output"]).unwrap_or(OUTPUT_MIB))),
            (
                "build_seconds",
                number(&self.limits["compilation_time"]).map_or(BUILD_SECONDS, whole),
            ),
        ]);
        for (language, seconds) in &time.by_language {
            limits[language] = value(InlineTable::from_iter([("cpu_seconds", *seconds)]));
        }
        limits
    }
}

fn number(value: &Yaml) -> Option<f64> {
    positive(&scalar(value)?)
}

fn positive(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| *number > 0.0)
}

/// Rounded up, and within what a spec's limit may be.
fn whole(amount: f64) -> i64 {
    (amount.ceil() as i64).clamp(1, u16::MAX.into())
}
