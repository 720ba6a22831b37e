//! Ctrl-C, and the other signals that ask the program to end.

use std::io;

/// The exit status that a shell expects after Ctrl-C.
pub const INTERRUPTED: i32 = 130;

/// Runs `handler` on a thread of its own at Ctrl-C, at SIGTERM, and at a hang-up unless `nohup` has switched that
/// off. Call it before any other thread is started.
pub fn on_interrupt(handler: impl FnMut() + Send + 'static) -> io::Result<()> {
    // `ctrlc` handles SIGHUP even if it is ignored. A blocked signal is not delivered, and new threads inherit that.
    #[cfg(unix)]
    if is_hangup_ignored() {
        nix::sys::signal::SigSet::from(nix::sys::signal::SIGHUP).thread_block()?;
    }
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// Linux tells. Elsewhere it takes unsafe code to ask, so this goes by the output, which `nohup` never leaves on
/// a terminal.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let hangup = 1 << (nix::sys::signal::SIGHUP as u32 - 1);
    ignored.map_or_else(|| !io::stdout().is_terminal(), |ignored| ignored & hangup != 0)
}
