//! The game that the server was started with. This is the only code that reads the disk.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use diagnostics::Sources;
use interpreter::Setting;
use loader::{Disk, Loaded, Problems};
use rules_format::{Library, Recording, RuleFile, decode};
use serde_json::{Value, json};

pub struct StartupGame {
    recording: Recording,
    settings: BTreeMap<String, String>,
    /// The files that came from disk, by their paths in the recording. It never grows.
    on_disk: BTreeMap<String, RuleFile>,
}

/// The disk, with a log of the files that are opened.
#[derive(Default)]
struct LoggingDisk(RefCell<Vec<RuleFile>>);

impl Library for LoggingDisk {
    fn open(&self, path: &str, from: Option<&RuleFile>) -> Result<Option<RuleFile>, String> {
        Disk.open(path, from).inspect(|file| self.0.borrow_mut().extend(file.clone()))
    }

    fn shipped(&self, name: &str) -> Option<RuleFile> {
        Disk.shipped(name)
    }

    fn yields_to_user(&self, name: &str) -> bool {
        Disk.yields_to_user(name)
    }

    fn names(&self, _from: Option<&RuleFile>) -> Vec<String> {
        loader::Shipped.names(None)
    }
}

impl StartupGame {
    pub fn open(game: &str, overlays: &[String], settings: &[Setting]) -> Result<StartupGame, Problems> {
        let library = LoggingDisk::default();
        let loaded = Loaded::new(&library, game, overlays)?;
        let game = loaded.game(settings)?;
        game.start().map_err(|error| loaded.diagnose(&error))?;
        let mut opened = library.0.into_inner();
        let on_disk = loaded.recording.library.files().filter_map(|(path, text)| {
            let is_it = |file: &RuleFile| {
                let names = [Path::new(&file.name).file_stem(), Path::new(&file.name).file_name()];
                names.contains(&Path::new(path).file_stem())
                    && decode(&file.bytes).is_ok_and(|its| its == text)
            };
            let index = opened.iter().position(is_it)?;
            Some((path.to_owned(), opened.remove(index)))
        });
        Ok(StartupGame {
            on_disk: on_disk.collect(),
            recording: Recording::clone(&loaded.recording),
            settings: game.settings().into_iter().map(|it| (it.name, it.value)).collect(),
        })
    }

    /// `identity` is the same whenever the server is started in the same way, so that a page finds its game again.
    pub(crate) fn describe(&self) -> Value {
        let Recording { game, overlays, .. } = &self.recording;
        let paths: Vec<_> = self.on_disk.values().map(|file| &file.id).collect();
        json!({
            "identity": json!([game, overlays, self.settings, paths]).to_string(),
            "rules": self.recording,
            "set": self.settings,
            "on_disk": !self.on_disk.is_empty(),
        })
    }

    /// Each file as it is now: its `text`, or the `trouble` with reading it.
    pub(crate) fn read_again(&self) -> Value {
        let read = |name: &str| {
            let file = Disk.open(name, None)?.ok_or("it is no longer there")?;
            if file.bytes.len() > rules_format::limits::FILE_BYTES {
                return Err("it is too large for a rule file".to_owned());
            }
            decode(&file.bytes).map_err(|error| error.diagnostic(name, &mut Sources::default()).message)
        };
        let each = self.on_disk.iter().map(|(path, file)| match read(&file.name) {
            Ok(text) => json!({"path": path, "text": text}),
            Err(reason) => json!({"path": path, "trouble": format!("{}: {reason}", file.name)}),
        });
        each.collect()
    }
}
