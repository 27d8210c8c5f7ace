//! Runs a command under a policy. It knows nothing of exercises.

#[cfg(unix)]
mod inherited;
mod job;
#[cfg(target_os = "linux")]
mod linux;
mod portable;
mod resident;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::path::{Path, PathBuf};

pub use job::{Job, Outcome, Policy, Role};
pub use resident::Resident;

use crate::exec::End;
use crate::model::report::Protections;
use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

/// The strongest containment that this host offers.
#[derive(Clone, Copy, Debug)]
pub struct Sandbox {
    pub protections: Protections,
}

/// What several jobs share in order to start sooner. By default, nothing.
#[derive(Debug, Default)]
pub struct Series {
    #[cfg(target_os = "linux")]
    forker: Option<linux::Forker>,
}

/// Keeps a folder from every job until it is dropped.
#[derive(Debug, Default)]
#[must_use]
pub struct Hidden {
    #[cfg(target_os = "linux")]
    _closed: Vec<linux::Closed>,
}

impl Series {
    #[cfg(target_os = "linux")]
    fn fork(&self, job: &Job) -> Option<Result<Outcome>> {
        self.forker.as_ref()?.run(job)
    }

    #[cfg(not(target_os = "linux"))]
    fn fork(&self, _: &Job) -> Option<Result<Outcome>> {
        None
    }
}

impl Sandbox {
    pub fn detect() -> Self {
        #[cfg(target_os = "linux")]
        if std::env::var_os("GRADE_SANDBOX").is_none_or(|kind| kind != "portable") {
            return Self { protections: linux::probe() };
        }
        Self { protections: Protections::default() }
    }

    /// Keeps jobs from reading `folder` with no help from Landlock, if this host has a way.
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables, reason = "only Linux can"))]
    pub fn hide(&self, folder: &Path) -> Option<Hidden> {
        #[cfg(target_os = "linux")]
        if self.protections.seccomp {
            return Some(Hidden { _closed: linux::close(folder)? });
        }
        None
    }

    /// An ending that the host may have caused is an error, and never an outcome.
    pub fn run(&self, job: &Job) -> Result<Outcome> {
        self.run_among(job, &Series::default())
    }

    /// Prepares for several jobs like this one, whose program knows how to be a forker. They
    /// differ only in their input and their environment.
    #[cfg_attr(
        not(target_os = "linux"),
        allow(unused_variables, reason = "only Linux has a forker")
    )]
    pub fn series(&self, job: &Job) -> Series {
        Series {
            #[cfg(target_os = "linux")]
            forker: self
                .protections
                .seccomp
                .then(|| linux::Forker::start(job, self.protections).ok())
                .flatten(),
        }
    }

    /// Runs one job of a series. Wherever it cannot be forked, it is started by itself.
    pub fn run_among(&self, job: &Job, series: &Series) -> Result<Outcome> {
        let outcome = series.fork(job).unwrap_or_else(|| self.supervise(job))?;
        #[cfg(unix)]
        inherited::check(&job.policy, &outcome)?;
        if outcome.end == End::KilledFromOutside {
            return Err(Error::Host(msg!("error.killed")));
        }
        Ok(outcome)
    }

    fn supervise(&self, job: &Job) -> Result<Outcome> {
        #[cfg(target_os = "linux")]
        if self.protections.rlimits {
            return linux::run(job, self.protections);
        }
        portable::run(job)
    }
}

/// What the dynamic loader and the standard libraries read, and what a linker does besides.
pub fn system_paths(role: Role) -> Vec<PathBuf> {
    let libraries = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/nix/store"];
    let files = ["/etc/ld.so.cache", "/dev/null", "/dev/urandom"];
    let tools = ["/bin", "/usr/bin", "/usr/libexec", "/etc/ld.so.conf", "/etc/ld.so.conf.d"];
    let tools = if role == Role::Compiler { &tools[..] } else { &[] };
    libraries.into_iter().chain(files).chain(tools.iter().copied()).map(PathBuf::from).collect()
}
