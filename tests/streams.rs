//! Commands whose standard output or standard error cannot be written.

use std::process::Stdio;

use crate::support::TestFolder;

const FAILING: &str = "format: 1
extends: breakthrough
add: [{name: wrong, text: It is., law: allow pass, examples: [{refused: pass}]}]
";

/// Each with the status that it has when all can be written.
const COMMANDS: [(&str, i32); 13] = [
    ("check kalah broken.yaml", 1),
    ("check --json kalah broken.yaml", 1),
    ("check kalah", 0),
    ("test kalah failing.yaml", 1),
    ("test --json kalah failing.yaml", 1),
    ("test kalah", 0),
    ("moves breakthrough a2-a3 a2-a3", 1),
    ("sim kalah --games 2 --sample 0 --save 1 one.saved", 0),
    ("sim kalah --games 2 --sample 0 --save capped none.saved", 1),
    ("play kalah --seat all=random", 0),
    ("rules kalah", 0),
    ("--help", 0),
    ("--no-such-flag", 2),
];

fn status(command: &str, stdout: Stdio, stderr: Stdio) -> i32 {
    let folder = TestFolder::new().file("broken.yaml", "format: 1\nrules: 3\n").file("failing.yaml", FAILING);
    let mut command = folder.command(&command.split(' ').collect::<Vec<_>>());
    command.stdout(stdout).stderr(stderr).status().unwrap().code().unwrap()
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn a_closed_pipe_changes_no_status() {
    for (command, wanted) in COMMANDS {
        assert_eq!(status(command, closed_pipe(), closed_pipe()), wanted, "{command}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_fails_a_command_only_if_its_result_is_lost() {
    let full = || Stdio::from(std::fs::File::create("/dev/full").unwrap());
    for (command, wanted) in COMMANDS {
        assert_eq!(status(command, Stdio::null(), full()), wanted, "{command}");
        assert_eq!(status(command, full(), full()), wanted.max(1), "{command}");
    }
}
