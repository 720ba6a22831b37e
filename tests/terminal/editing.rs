//! `play` on a pseudo-terminal.
#![cfg(unix)]

use std::fs::File;
use std::io::{Read, Write};
use std::process::Child;

use nix::sys::termios::{LocalFlags, tcgetattr};

use super::play::saved_position;
use super::race;
use crate::support::{TestFolder, send_signal};

struct Screen {
    terminal: File,
    child: Child,
}

impl Screen {
    fn new(folder: &TestFolder, language: &str) -> Screen {
        let pty = nix::pty::openpty(None, None).unwrap();
        let mut command = folder.command(&["play", "race.yaml", "--seat", "all=person", "--dice", "typed"]);
        let end = || pty.slave.try_clone().unwrap();
        command.args(["--lang", language]).env("TERM", "xterm").stdin(end()).stdout(end()).stderr(end());
        let mut screen = Screen { terminal: pty.master.into(), child: command.spawn().unwrap() };
        screen.read_until(")> ");
        screen
    }

    fn read_until(&mut self, wanted: &str) {
        let (mut seen, mut byte) = (Vec::new(), [0]);
        while !seen.ends_with(wanted.as_bytes()) {
            assert!(self.terminal.read_exact(&mut byte).is_ok(), "{}", String::from_utf8_lossy(&seen));
            seen.extend(byte);
        }
    }

    /// Presses keys, and waits for the answer and the next prompt.
    fn press(&mut self, keys: &str, answer: &str) {
        self.terminal.write_all(keys.as_bytes()).unwrap();
        self.read_until(answer);
        self.read_until(")> ");
    }
}

#[test]
fn keys_complete_edit_and_recall_a_line() {
    let folder = race();
    let mut screen = Screen::new(&folder, "sk");
    // Two lines at once, as in a paste. The second ends with Tab.
    screen.press("3\rrunn\t\r", ": runner@r1");
    // The up arrow twice recalls the 3, and then Home goes back to put in a forgotten letter.
    screen.press("\x1b[A\x1b[A\r1-r4\x1b[Hr\r", ": r1-r4");
    screen.press("pravidl\t mee\t\r", "Súper sa vracia");
    screen.press("spa\t\r", "Vrátené: r1-r4");
    screen.terminal.write_all(b"\x03").unwrap();
    screen.read_until("--resume race.saved");
    assert_eq!(screen.child.wait().unwrap().code(), Some(130));
    assert_eq!(saved_position(&folder, "race.saved"), "turn=red r1=red.runner throw=3");
}

#[test]
fn a_signal_at_the_prompt_leaves_the_terminal_as_it_was() {
    let folder = race();
    let mut screen = Screen::new(&folder, "en");
    let echoes =
        |screen: &Screen| tcgetattr(&screen.terminal).unwrap().local_flags.contains(LocalFlags::ECHO);
    assert!(!echoes(&screen));
    send_signal(&screen.child, "TERM");
    assert_eq!(screen.child.wait().unwrap().code(), Some(130));
    assert!(echoes(&screen));
}
