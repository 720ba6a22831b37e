use std::path::PathBuf;
use std::{fs, io};

use clap::CommandFactory;

use crate::error::CliResult;
use crate::output_file::{FileKind, OutputFile, unwritable};

/// Write a man page for the program, and one for each command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla man ~/.local/share/man/man1")]
pub struct ManArgs {
    /// The folder to write them to; it is made if it is missing
    folder: PathBuf,
}

impl ManArgs {
    pub fn run(self) -> CliResult {
        fs::create_dir_all(&self.folder).map_err(|error| unwritable(&self.folder, error))?;
        // `clap_mangen` names the files, and would overwrite whatever has such a name.
        let drafts =
            tempfile::tempdir_in(&self.folder).map_err(|error| unwritable(&self.folder, error.kind()))?;
        clap_mangen::generate_to(crate::Arguments::command(), drafts.path())
            .map_err(|error| unwritable(&self.folder, error))?;
        let page = |draft: io::Result<fs::DirEntry>| {
            let draft = draft?;
            let file = OutputFile::check(&self.folder.join(draft.file_name()), FileKind::ManPage)?;
            Ok((file, fs::read_to_string(draft.path())?))
        };
        let pages = drafts.path().read_dir()?.map(page).collect::<CliResult<Vec<_>>>()?;
        pages.iter().try_for_each(|(file, text)| file.write(text))
    }
}
