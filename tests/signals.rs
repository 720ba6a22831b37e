//! `sim` under signals. Linux shows when a process is ready for them.
#![cfg(target_os = "linux")]

use std::process::{Child, Command, Stdio};

use crate::support::{TestFolder, send_signal, wait_until};

const ENDLESS: [&str; 8] = ["sim", "kalah", "--games", "1000000000", "--threads", "1", "--sample", "0"];

/// Whether a signal's bit is set in a line of the process's status.
fn has_signal(child: &Child, key: &str, signal: u32) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let mask = status.lines().find_map(|line| line.strip_prefix(key)).unwrap();
    u64::from_str_radix(mask.trim(), 16).unwrap() & 1 << (signal - 1) != 0
}

fn started(command: &mut Command) -> Child {
    let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until(|| has_signal(&child, "SigCgt:", 15) && has_signal(&child, "SigCgt:", 1));
    child
}

fn interrupt(child: Child) -> String {
    send_signal(&child, "INT");
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130), "{ended:?}");
    String::from_utf8(ended.stdout).unwrap()
}

#[test]
fn under_nohup_a_hangup_is_never_delivered() {
    let child = started(Command::new("nohup").arg(env!("CARGO_BIN_EXE_pravidla")).args(ENDLESS));
    send_signal(&child, "HUP");
    assert!(has_signal(&child, "ShdPnd:", 1));
    assert!(interrupt(child).contains("Interrupted after"));
}

#[test]
fn an_interrupted_comparison_has_the_same_games_in_each_variant() {
    let folder = TestFolder::new();
    let child = started(folder.command(&ENDLESS).args(["--vs", "kalah", "--json"]));
    let report: serde_json::Value = serde_json::from_str(&interrupt(child)).unwrap();
    assert_eq!(report["interrupted"], true);
    assert_eq!(report["variants"][0]["games"], report["variants"][1]["games"]);
}

#[test]
fn a_file_that_appears_during_a_run_is_kept_and_so_is_the_report() {
    let folder = TestFolder::new();
    let child = started(folder.command(&ENDLESS).args(["--html", "page.html"]));
    let folder = folder.file("page.html", "notes");
    send_signal(&child, "INT");
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(errors.contains("`page-2.html` was written instead"), "{errors}");
    assert_eq!(folder.read("page.html"), "notes");
    assert!(report::is_html_report(&folder.read("page-2.html")));
}

#[test]
fn an_interrupted_skill_test_is_reported() {
    let flags = ["sim", "kalah", "--games", "1", "--skill=random", "--skill-games", "1000000000", "--json"];
    let folder = TestFolder::new();
    let report = interrupt(started(&mut folder.command(&flags)));
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["interrupted"], true);
    let rounds = report["skill"]["skilled_play"]["variants"][0]["games"].as_u64().unwrap();
    assert_eq!(report["skill"]["variants"][0]["games"], 2 * rounds);
}
