//! A file that a command is asked to write. It is checked before the work begins, and written after it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use session::Session;

use crate::error::{CliError, CliResult};
use crate::files::{self, shown};

/// What a command writes. It may replace only a file of the same kind.
#[derive(Clone, Copy)]
pub enum FileKind {
    HtmlReport,
    ExcelCsv,
    BotGame,
    ManPage,
}

impl FileKind {
    /// Why a file with these contents must stay, if it must.
    fn objection(self, contents: &[u8]) -> Option<&'static str> {
        let unless = |is_kind: fn(&str) -> bool, objection| {
            (!str::from_utf8(contents).is_ok_and(is_kind)).then_some(objection)
        };
        match self {
            // Such as one that `mktemp` has made.
            _ if contents.is_empty() => None,
            FileKind::HtmlReport => unless(report::is_html_report, "it is not a report that `--html` wrote"),
            FileKind::ExcelCsv => unless(report::is_excel_csv, "it is not a table that `--excel-csv` wrote"),
            FileKind::ManPage => unless(is_man_page, "it is not a man page of Pravidla"),
            FileKind::BotGame => match Session::from_saved("", contents) {
                Ok(session) => session.has_person().then_some("it holds someone's game"),
                Err(_) => Some("it is not a saved game that this Pravidla can load"),
            },
        }
    }
}

fn is_man_page(text: &str) -> bool {
    text.lines().any(|line| line.starts_with(".TH pravidla"))
}

/// What the path held when it was checked.
enum Previous {
    Nothing,
    File(Vec<u8>),
    /// A device or a pipe, which is written straight to.
    Stream,
}

pub struct OutputFile {
    pub path: PathBuf,
    /// With every link followed, so that two names of one file are equal.
    target: PathBuf,
    previous: Previous,
}

pub fn unwritable(path: &Path, reason: impl std::fmt::Display) -> CliError {
    CliError::Input(format!("`{}` cannot be written: {reason}", shown(path)))
}

impl OutputFile {
    /// Refuses a file that could not or should not be written.
    pub fn check(path: &Path, kind: FileKind) -> CliResult<OutputFile> {
        let failed = |error: io::Error| unwritable(path, error.kind());
        let is_folder_name = path.to_string_lossy().trim_end_matches('.').ends_with(std::path::is_separator);
        let (target, previous) = match path.metadata() {
            _ if path.is_dir() || is_folder_name => return Err(unwritable(path, "it is a folder")),
            // `/dev/stdout` is a plain file where the shell has redirected it to one.
            Ok(found) if !found.is_file() || found.len() == 0 && path.starts_with("/dev") => {
                (path.to_owned(), Previous::Stream)
            }
            Ok(found) => {
                let contents = files::read_bounded(path).map_err(failed)?;
                let read_only = found.permissions().readonly().then_some("it is read-only");
                if let Some(objection) = kind.objection(&contents).or(read_only) {
                    return Err(unwritable(path, format!("{objection}; choose another name")));
                }
                (path.canonicalize().map_err(failed)?, Previous::File(contents))
            }
            Err(_) if path.is_symlink() => {
                return Err(unwritable(path, "it is a link that leads to no file"));
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(failed(error)),
            Err(_) => match (files::folder_of(path).canonicalize(), path.file_name()) {
                (Ok(folder), Some(name)) => (folder.join(name), Previous::Nothing),
                _ => return Err(unwritable(path, "there is no such folder")),
            },
        };
        if !matches!(previous, Previous::Stream) {
            // One byte, so that a full disk shows too.
            files::temp_copy(&target, b"\n").map_err(failed)?;
        }
        Ok(OutputFile { path: path.to_owned(), target, previous })
    }

    pub fn check_distinct<'a>(files: impl Iterator<Item = &'a OutputFile>) -> CliResult {
        let mut seen = std::collections::HashSet::new();
        let twice = files.into_iter().find(|file| !seen.insert(&file.target));
        twice.map_or(Ok(()), |file| Err(unwritable(&file.path, "it is named twice")))
    }

    /// If something else has written the file since the check, both are kept, and the error names the new one.
    pub fn write(&self, contents: &str) -> CliResult {
        let (path, contents) = (&self.path, contents.as_bytes());
        let written = match &self.previous {
            Previous::Nothing => files::create(path, contents),
            Previous::File(old) => files::replace(path, old, contents),
            Previous::Stream => std::fs::write(path, contents),
        };
        written.map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => {
                let beside = files::create_numbered(|number| files::numbered(path, number + 1), contents);
                let kept = beside.map(|beside| format!(", so `{}` was written instead", shown(&beside)));
                unwritable(
                    path,
                    format!("something else has changed it meanwhile{}", kept.unwrap_or_default()),
                )
            }
            _ => unwritable(path, error),
        })
    }
}
