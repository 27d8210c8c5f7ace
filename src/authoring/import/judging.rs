//! How a package judges an output: by its own validator, or by the format's default one with some flags.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use yaml_rust2::Yaml;

use super::package::{Package, words};
use crate::course::case_file::CaseFile;
use crate::course::validator::Sources;
use crate::model::comparison::{Compare, Comparison, Tolerance};
use crate::support::catalogue::msg;
use crate::support::error::Result;
use crate::support::files;

/// The files in which a group of cases has its settings, and the keys for a validator's flags there.
const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
const FLAG_KEYS: [&str; 2] = ["output_validator_flags", "output_validator_args"];
/// A validator with one of these is built or started by a script of its own.
const SCRIPTS: [&str; 2] = ["build", "run"];

#[derive(Default)]
pub struct Judging {
    /// The names and places of the files of its own validator, if it has one.
    pub validator: Vec<(String, PathBuf)>,
    pub validator_args: Vec<String>,
    pub comparison: Comparison,
}

impl Judging {
    pub fn of(package: &Package, cases: &[(&str, CaseFile)]) -> Result<Self> {
        let of_cases: Vec<_> =
            cases.iter().map(|(_, case)| flags_of(package, &case.input.path)).try_collect()?;
        let Ok(of_cases) = of_cases.into_iter().all_equal_value() else {
            return Err(package.fault(msg!("import.flags-differ")));
        };
        let flags = [words(&package.config["validator_flags"]), of_cases].concat();
        let validator = validator(package)?;
        if validator.is_empty() {
            return Ok(Self { comparison: comparison(package, &flags)?, ..Self::default() });
        }
        Ok(Self { validator, validator_args: flags, ..Self::default() })
    }
}

/// Those of the case itself, or else of the nearest group that has any.
fn flags_of(package: &Package, input: &Path) -> Result<Vec<String>> {
    let unsupported = |name: String| Err(package.fault(msg!("import.feature", name = name)));
    if input.with_extension("files").exists() {
        return unsupported(package.name_of(&input.with_extension("files")));
    }
    let groups = files::folder_of(input).ancestors().take_while(|folder| *folder != package.root);
    let of_groups = groups.flat_map(|folder| GROUP_FILES.map(|name| folder.join(name)));
    let mut flags: Option<Vec<String>> = None;
    for path in [input.with_extension("yaml")].into_iter().chain(of_groups) {
        let settings = package.yaml(&path)?;
        if !words(&settings["args"]).is_empty() {
            return unsupported(format!("{}: args", package.name_of(&path)));
        }
        let set =
            FLAG_KEYS.iter().map(|key| &settings[*key]).find(|value| **value != Yaml::BadValue);
        flags = flags.or(set.map(words));
    }
    Ok(flags.unwrap_or_default())
}

/// What the default validator does with these flags.
fn comparison(package: &Package, flags: &[String]) -> Result<Comparison> {
    let mut comparison =
        Comparison { compare: Compare::Tokens, ignores_case: true, tolerance: None };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let unknown = || package.fault(msg!("import.flag", flag = flag));
        let mut amount = || {
            let amount = flags.next().and_then(|word| word.parse::<f64>().ok());
            amount.filter(|amount| amount.is_finite() && *amount >= 0.0).ok_or_else(unknown)
        };
        let tolerance = &mut comparison.tolerance;
        match flag.as_str() {
            "case_sensitive" => comparison.ignores_case = false,
            "space_change_sensitive" => comparison.compare = Compare::Exact,
            "float_tolerance" => *tolerance = Some(Tolerance::either(amount()?)),
            "float_absolute_tolerance" => tolerance.get_or_insert_default().absolute = amount()?,
            "float_relative_tolerance" => tolerance.get_or_insert_default().relative = amount()?,
            _ => return Err(unknown()),
        }
    }
    Ok(comparison)
}

/// Empty where the default one judges.
fn validator(package: &Package) -> Result<Vec<(String, PathBuf)>> {
    let is_asked = words(&package.config["validation"]).contains(&"custom".to_owned());
    if package.is_legacy() && !is_asked {
        return Ok(Vec::new());
    }
    let mut files =
        [package.entries("output_validator"), package.entries("output_validators")].concat();
    if let [(_, only)] = &files[..]
        && only.is_dir()
    {
        files = package.entries(only.strip_prefix(&package.root).unwrap_or(only));
    }
    if files.is_empty() && !is_asked {
        return Ok(files);
    }
    let names = Vec::from_iter(files.iter().map(|(name, _)| name.clone()));
    let is_plain =
        |(name, path): &(String, PathBuf)| path.is_file() && !SCRIPTS.contains(&name.as_str());
    if !files.iter().all(is_plain) || Sources::among(&names).is_none() {
        return Err(package.fault(msg!("import.validator")));
    }
    Ok(files)
}
