//! A process and all that it starts, held together by a process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{Pid, Signal, kill_process_group};

use super::job::Policy;

pub struct Family {
    pub head: Child,
}

impl Family {
    pub fn start(command: &mut Command, _: &Policy) -> io::Result<Self> {
        Ok(Self { head: command.process_group(0).spawn()? })
    }

    /// These systems have no common way to tell, so memory is not limited.
    pub fn resident_bytes(&self) -> u64 {
        0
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
