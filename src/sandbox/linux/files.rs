//! Landlock: which files a job may read and write.

use std::os::fd::OwnedFd;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, Scope, path_beneath_rules,
};

use crate::sandbox::job::Policy;

/// Later levels add nothing that seccomp does not already refuse.
const HIGHEST_USED: i64 = 6;

/// The Landlock level to use on this kernel, or 0 for none.
pub fn level() -> u8 {
    const ASK_VERSION: libc::c_uint = 1;
    // SAFETY: with a null attribute and this flag, the call only returns a number.
    let version = unsafe {
        libc::syscall(
            libc::SYS_landlock_create_ruleset,
            std::ptr::null::<u8>(),
            0_usize,
            ASK_VERSION,
        )
    };
    version.clamp(0, HIGHEST_USED as _) as u8
}

/// The rules for a job, which it applies to itself.
pub fn ruleset(policy: &Policy, level: u8) -> Result<OwnedFd, Box<dyn std::error::Error>> {
    let abi = ABI::from(i32::from(level));
    // By default the crate would quietly settle for less than is asked.
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let mut ruleset = strict.handle_access(AccessFs::from_all(abi))?;
    if abi >= ABI::V4 {
        ruleset = ruleset.handle_access(AccessNet::from_all(abi))?;
    }
    if abi >= ABI::V6 {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    let created = ruleset
        .create()?
        .add_rules(path_beneath_rules(&policy.readable, AccessFs::from_read(abi)))?
        // All rights include Refer, without which rustc's renames fail with EXDEV.
        .add_rules(path_beneath_rules(&policy.writable, AccessFs::from_all(abi)))?;
    Option::<OwnedFd>::from(created).ok_or_else(|| "Landlock made no ruleset".into())
}
