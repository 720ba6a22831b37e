//! What only a server can answer: the game that it was started with, and its files on disk.

use std::collections::BTreeMap;

use rules_format::Recording;
use serde::Serialize;
use ts_rs::TS;

use crate::rules::RecordingShape;

#[derive(Serialize, TS)]
pub struct Given {
    /// The same whenever the server is started in the same way, so that a page finds its game again.
    pub identity: String,
    #[ts(as = "RecordingShape")]
    pub rules: Recording,
    pub set: BTreeMap<String, String>,
    pub on_disk: bool,
}

/// A given file as it is now: its text, or the trouble with reading it.
#[derive(Serialize, TS)]
pub struct DiskFile {
    pub path: String,
    pub text: Option<String>,
    pub trouble: Option<String>,
}
