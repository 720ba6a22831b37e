//! The game that the server was started with. This is the only code that reads the disk.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use api::{DiskFile, Given};
use diagnostics::Sources;
use interpreter::Setting;
use loader::{Disk, Loaded, Problems};
use rules_format::{Library, Recording, RuleFile, decode};
use serde_json::json;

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

    pub(crate) fn describe(&self) -> Given {
        let Recording { game, overlays, .. } = &self.recording;
        let paths: Vec<_> = self.on_disk.values().map(|file| &file.id).collect();
        Given {
            identity: json!([game, overlays, self.settings, paths]).to_string(),
            rules: self.recording.clone(),
            set: self.settings.clone(),
            on_disk: !self.on_disk.is_empty(),
        }
    }

    pub(crate) fn read_again(&self) -> Vec<DiskFile> {
        let read = |name: &str| {
            let file = Disk.open(name, None)?.ok_or("it is no longer there")?;
            if file.bytes.len() > rules_format::limits::FILE_BYTES {
                return Err("it is too large for a rule file".to_owned());
            }
            decode(&file.bytes).map_err(|error| error.diagnostic(name, &mut Sources::default()).message)
        };
        let each = self.on_disk.iter().map(|(path, file)| {
            let text = read(&file.name).map_err(|reason| format!("{}: {reason}", file.name));
            DiskFile { path: path.clone(), trouble: text.as_ref().err().cloned(), text: text.ok() }
        });
        each.collect()
    }
}
