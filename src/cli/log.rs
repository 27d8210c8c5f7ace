//! The log that `GRADE_LOG` asks for, on standard error. It holds nothing of a learner's text.

use tracing::Level;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::fmt::time::Uptime;

use crate::support::catalogue::msg;
use crate::support::error::{Error, Result};

/// At `debug`, each stage writes a line as it ends. At `trace`, the folder of each build is kept too.
pub fn start() -> Result<()> {
    let level = std::env::var("GRADE_LOG").unwrap_or_default();
    if level.is_empty() {
        return Ok(());
    }
    let level: Level = level.parse().map_err(|_| Error::Input(msg!("error.log-level")))?;
    let log = tracing_subscriber::fmt().with_max_level(level).with_writer(std::io::stderr);
    log.with_span_events(FmtSpan::CLOSE).with_timer(Uptime::default()).with_target(false).init();
    Ok(())
}
