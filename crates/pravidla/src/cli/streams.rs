//! Standard output and standard error: their colours, and what happens when they cannot be written.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};

/// Whether the terminal says that it obeys no escape codes.
pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

pub fn wants_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && !is_dumb() && !anstyle_query::no_color() && enable_escape_codes()
}

/// A Windows console prints the codes as text until it is told to obey them, and an old one cannot be told.
fn enable_escape_codes() -> bool {
    anstyle_query::windows::enable_ansi_colors().unwrap_or(true) || anstyle_query::term_supports_ansi_color()
}

/// Writes a line to standard error. If that is closed or full, only the exit status is left to report with.
pub fn tell(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}

/// Standard output for a command whose exit status depends on work that comes after its first line. Once the
/// reader has closed the pipe, as `head` does, the rest is dropped and the command goes on.
pub struct TolerantStdout;

impl Write for TolerantStdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        ignore_broken_pipe(io::stdout().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        ignore_broken_pipe(io::stdout().flush())
    }
}

fn ignore_broken_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}
