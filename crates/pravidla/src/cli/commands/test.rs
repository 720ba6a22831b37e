mod json;
mod text;

use std::io::{self, Write};
use std::path::Path;

use diagnostics::{Diagnostic, printable};
use examples::{Coverage, Suite, SuiteRequest};
use i18n::tr;
use loader::{Disk, Problems};
use rules_format::Library;

use crate::error::{CliError, CliResult};
use crate::game_args::{MessageLanguageArgs, RuleArgs};
use crate::streams::{TolerantStdout, tell, wants_colour};

/// Run the examples in rule files
///
/// Inherited examples run too. One that no longer holds fails, unless a variant or house rule names its paragraph
/// in `overturns`. One that was written for other options than those of --set, or for fewer house rules, is set
/// aside. Both sorts are listed.
///
/// A house rule is tested on each game that it fits, and a base through the games that extend it.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pravidla test clovece\n  pravidla test my-rules/ --coverage")]
pub struct TestArgs {
    /// A shipped name, a rule file, or a folder of them
    #[arg(value_name = "GAME", required = true)]
    games: Vec<String>,
    #[command(flatten)]
    rule_args: RuleArgs,
    /// Also find the clauses that no example tests
    ///
    /// Each clause that allows, forbids, prefers, promotes, waives, draws or acts is switched off in turn, and some
    /// example must notice. Only the clauses that the file itself wrote count, or with --with, those of the house
    /// rules. A `measure` changes no play, and is left out.
    #[arg(long)]
    coverage: bool,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub lang: MessageLanguageArgs,
}

/// What came of one file.
struct FileResult {
    file: String,
    /// Absent if the file could not be loaded.
    suite: Option<Suite>,
    coverage: Option<Coverage>,
    problems: Vec<Problems>,
}

impl FileResult {
    fn has_passed(&self) -> bool {
        !self.problems.iter().flat_map(|problems| &problems.diagnostics).any(Diagnostic::is_error)
    }
}

impl TestArgs {
    pub fn run(self) -> CliResult {
        let files =
            self.games.iter().map(|game| files_meant_by(game)).collect::<CliResult<Vec<_>>>()?.concat();
        let (mut out, mut failed) = (TolerantStdout, Vec::new());
        for file in files {
            let tested = self.test(file);
            if self.json {
                writeln!(out, "{}", json::report(&tested))?;
            } else {
                for problems in &tested.problems {
                    tell(problems.render_in(self.lang.language, wants_colour(&io::stderr())) + "\n");
                }
                text::lines(&tested, self.lang.language)
                    .iter()
                    .try_for_each(|line| writeln!(out, "{}", printable(line)))?;
            }
            failed.extend((!tested.has_passed()).then(|| printable(&tested.file).to_string()));
        }
        if failed.is_empty() {
            Ok(())
        } else {
            Err(CliError::Input(tr!(self.lang.language, "test-not-passed", files = failed.join(", "))))
        }
    }

    fn test(&self, file: String) -> FileResult {
        let folder = Path::new(&file).parent().filter(|_| Disk.shipped(&file).is_none());
        let neighbours = folder.and_then(|folder| rule_files(folder).ok()).unwrap_or_default();
        let RuleArgs { overlays, settings, .. } = &self.rule_args;
        match Suite::run(&Disk, &SuiteRequest { file: &file, overlays, settings, neighbours: &neighbours }) {
            Ok(suite) => {
                let coverage = self.coverage.then(|| suite.coverage());
                let failures =
                    suite.runs.iter().map(|run| run.loaded.problems(run.problems().cloned().collect()));
                let untested = coverage.iter().flat_map(|coverage| coverage.untested.clone());
                let problems = failures.chain(suite.problems.clone()).chain(untested);
                let problems = problems.filter(|problems| !problems.diagnostics.is_empty()).collect();
                FileResult { file, suite: Some(suite), coverage, problems }
            }
            Err(problems) => FileResult { file, suite: None, coverage: None, problems: vec![problems] },
        }
    }
}

fn files_meant_by(game: &str) -> CliResult<Vec<String>> {
    if Disk.shipped(game).is_some() || !Path::new(game).is_dir() {
        return Ok(vec![game.into()]);
    }
    let problem = |what: String| CliError::Input(format!("the folder `{}` {what}", printable(game)));
    let files = rule_files(Path::new(game)).map_err(|error| problem(format!("cannot be read: {error}")))?;
    if files.is_empty() { Err(problem("has no rule file (`.yaml`)".into())) } else { Ok(files) }
}

fn rule_files(folder: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in Path::new(".").join(folder).read_dir()? {
        let path = folder.join(entry?.file_name());
        if path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml") {
            files.push(path.display().to_string());
        }
    }
    files.sort();
    Ok(files)
}
