//! Asks the editor to say when a rule file changes on disk, since it may be a parent of an open one.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use lsp_server::Request;
use lsp_types::{
    BaseUri, ClientCapabilities, DidChangeWatchedFilesNotification, DidChangeWatchedFilesRegistrationOptions,
    FileSystemWatcher, GlobPattern, Notification as _, Registration, RegistrationParams, RegistrationRequest,
    RelativePattern, Request as _,
};

use crate::address::uri_of;

const RULE_FILES: &str = "*.{yaml,yml}";

#[derive(Default)]
pub struct Watches {
    can_watch: bool,
    can_watch_folders: bool,
    folders: BTreeSet<PathBuf>,
    requests: i32,
}

impl Watches {
    pub fn new(client: &ClientCapabilities) -> Watches {
        let watching = client.workspace.as_ref().and_then(|it| it.did_change_watched_files.as_ref());
        let can_watch = watching.is_some_and(|it| it.dynamic_registration == Some(true));
        let can_watch_folders =
            can_watch && watching.is_some_and(|it| it.relative_pattern_support == Some(true));
        Watches { can_watch, can_watch_folders, ..Watches::default() }
    }

    /// The request for the rule files of the editor's workspace.
    pub fn workspace(&mut self) -> Option<Request> {
        self.can_watch.then(|| self.request(GlobPattern::Pattern(format!("**/{RULE_FILES}"))))
    }

    /// The request for the folder of a file, unless it was made before. A parent may lie outside the workspace, or
    /// the editor may have none.
    pub fn folder_of(&mut self, file: &Path) -> Option<Request> {
        let folder = file.parent().filter(|_| self.can_watch_folders && file.is_file())?;
        self.folders.insert(folder.into()).then(|| {
            let base_uri = BaseUri::Uri(uri_of(folder));
            self.request(GlobPattern::RelativePattern(RelativePattern {
                base_uri,
                pattern: RULE_FILES.into(),
            }))
        })
    }

    fn request(&mut self, glob_pattern: GlobPattern) -> Request {
        self.requests += 1;
        let watchers = vec![FileSystemWatcher { glob_pattern, kind: None }];
        let registration = Registration {
            id: format!("rule-files-{}", self.requests),
            method: DidChangeWatchedFilesNotification::METHOD.to_string(),
            register_options: serde_json::to_value(DidChangeWatchedFilesRegistrationOptions { watchers })
                .ok(),
        };
        let params = RegistrationParams { registrations: vec![registration] };
        Request::new(self.requests.into(), RegistrationRequest::METHOD.to_string(), params)
    }
}
