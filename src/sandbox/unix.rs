//! A process and all that it starts, held together by a process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{Pid, Resource, Rlimit, Signal};
use rustix::process::{getrlimit, kill_process_group, setrlimit};

use super::job::{Policy, Stop};

pub struct Family {
    pub head: Child,
}

impl Family {
    pub fn start(command: &mut Command, policy: &Policy) -> io::Result<Self> {
        let limits = [(Resource::Cpu, policy.cpu_seconds), (Resource::Core, 0)];
        let limit = move || {
            for (resource, most) in limits {
                // It fails only where a lower limit holds already.
                let _ = setrlimit(resource, Rlimit { current: Some(most), ..getrlimit(resource) });
            }
            Ok(())
        };
        // SAFETY: `limit` makes only system calls. It allocates nothing and takes no lock.
        unsafe { command.pre_exec(limit) };
        Ok(Self { head: command.process_group(0).spawn()? })
    }

    /// The system itself ends a process that is out of CPU time. Memory is not limited, since these
    /// systems have no common way to tell it.
    pub fn exceeded(&self, _: &Policy) -> Option<Stop> {
        None
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if matches!(self.head.try_wait(), Ok(None)) {
            // The head is not yet reaped, so the group is its own.
            let _ = kill_process_group(Pid::from_child(&self.head), Signal::KILL);
            let _ = self.head.kill();
            let _ = self.head.wait();
        }
    }
}
