//! Reading what a person types: with a line editor on a terminal, and line by line from anything else.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};

use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor};

use super::completion::Completions;

/// The rest of a longer line of input is dropped, which makes it no action or command.
const LINE_BYTES: u64 = 4096;

pub enum Typed {
    Line(String),
    /// The end of the input, or Ctrl-D.
    End,
    /// Ctrl-C, which the editor reads as a key and not as a signal.
    Interrupt,
}

pub struct Input {
    editor: Option<Editor<Completions, MemHistory>>,
}

/// Whether what is typed shows on the screen by itself.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn has_editor() -> bool {
    is_interactive() && !crate::streams::is_dumb()
}

impl Input {
    pub fn new() -> Input {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            // Several lines that are pasted are then played one by one.
            .bracketed_paste(false)
            .build();
        let editor =
            has_editor().then(|| Editor::with_history(config.clone(), MemHistory::with_config(&config)));
        Input { editor: editor.and_then(Result::ok) }
    }

    /// `prompt` is given plain and in colour.
    pub fn read(
        &mut self,
        prompt: (String, String),
        completions: impl FnOnce() -> Completions,
    ) -> io::Result<Typed> {
        let Some(editor) = &mut self.editor else { return read_plain(&prompt.1) };
        editor.set_helper(Some(completions()));
        loop {
            return match editor.readline(&prompt) {
                Ok(line) => Ok(Typed::Line(decode(line.as_bytes()))),
                Err(ReadlineError::Eof) => Ok(Typed::End),
                Err(ReadlineError::Interrupted) => Ok(Typed::Interrupt),
                // A key that is not UTF-8, which only loses the line.
                Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => continue,
                Err(error) => Err(io::Error::other(error)),
            };
        }
    }
}

fn read_plain(prompt: &str) -> io::Result<Typed> {
    write!(io::stdout(), "{prompt}")?;
    io::stdout().flush()?;
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length as u64 == LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        bytes.splice(..0, "…".bytes());
    }
    if length == 0 && is_interactive() {
        writeln!(io::stdout())?;
    }
    Ok(if length > 0 { Typed::Line(decode(&bytes)) } else { Typed::End })
}

fn decode(bytes: &[u8]) -> String {
    rules_format::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned())
}

/// Returns what puts the terminal back in its present mode. A signal may end the program while the editor has
/// switched off the echo.
pub fn terminal_restorer() -> impl Fn() + Send {
    #[cfg(unix)]
    {
        use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};
        let saved = tcgetattr(io::stdin()).ok().filter(|_| is_interactive());
        move || {
            // A job in the background would be stopped for changing the mode, and is not in the editor anyway.
            let is_background =
                nix::unistd::tcgetpgrp(io::stdin()).is_ok_and(|group| group != nix::unistd::getpgrp());
            if let Some(saved) = saved.as_ref().filter(|_| !is_background) {
                tcsetattr(io::stdin(), SetArg::TCSANOW, saved).ok();
            }
        }
    }
    // On Windows the shell sets the mode for each prompt.
    #[cfg(not(unix))]
    || {}
}
