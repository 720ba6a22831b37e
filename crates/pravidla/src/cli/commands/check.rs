use std::io::{self, Write};
use std::path::Path;

use diagnostics::printable;
use i18n::{Language, tr};
use lint::{AcceptedFinding, CheckRequest, DeepOptions, Findings};
use loader::{Disk, Problems};
use serde_json::{Value, json};

use crate::error::{CliError, CliResult};
use crate::game_args::{MessageLanguageArgs, RuleArgs};
use crate::streams::{TolerantStdout, tell, wants_colour};

/// Find what is wrong with rule files, and say how to mend it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pravidla check my-game.yaml\n  pravidla check rules --deep --deny-warnings"
)]
pub struct CheckArgs {
    /// Rule files, folders of them, or names of shipped ones
    #[arg(value_name = "FILE", required = true)]
    files: Vec<String>,
    #[command(flatten)]
    rule_args: RuleArgs,
    /// Play the game too, to find holes in its rules
    #[arg(long)]
    deep: bool,
    /// The seed of the random games
    #[arg(long, requires = "deep", default_value_t = DeepOptions::DEFAULT.seed)]
    seed: u64,
    /// How much to play of each game, in actions
    #[arg(long, requires = "deep", value_name = "ACTIONS", default_value_t = DeepOptions::DEFAULT.budget)]
    #[arg(value_parser = clap::value_parser!(u64).range(1_000..))]
    budget: u64,
    /// Print the findings as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub lang: MessageLanguageArgs,
    /// Fail on a warning too
    #[arg(long)]
    deny_warnings: bool,
}

impl CheckArgs {
    pub fn run(self) -> CliResult {
        let (mut errors, mut warnings, mut reports) = (0, 0, Vec::new());
        let deep = self.deep.then_some(DeepOptions { seed: self.seed, budget: self.budget });
        for file in self.all_files()? {
            let RuleArgs { settings, overlays } = self.rule_args.clone();
            let findings = lint::check(&Disk, &CheckRequest { file: file.clone(), overlays, settings, deep });
            (errors, warnings) = (errors + findings.errors(), warnings + findings.warnings());
            if self.json {
                reports.push(as_json(&file, &findings))
            } else {
                show(&file, &findings, self.lang.language)?
            }
        }
        if self.json {
            writeln!(
                TolerantStdout,
                "{}",
                json!({"errors": errors, "warnings": warnings, "files": reports})
            )?;
        }
        if errors == 0 && (warnings == 0 || !self.deny_warnings) {
            return Ok(());
        }
        let found = summary(errors, warnings, self.lang.language);
        Err(CliError::Input(tr!(self.lang.language, "check-failed", found = found)))
    }

    fn all_files(&self) -> CliResult<Vec<String>> {
        let mut files = Vec::new();
        for file in &self.files {
            let is_shipped = loader::SHIPPED.iter().any(|(name, _)| name == file);
            if is_shipped || !Path::new(file).is_dir() {
                files.push(file.clone());
                continue;
            }
            let before = files.len();
            rule_files_in(Path::new(file), &mut files)?;
            if files.len() == before {
                return Err(CliError::Input(format!("the folder `{}` has no `.yaml` file", printable(file))));
            }
        }
        Ok(files)
    }
}

/// Goes into folders, but not into hidden ones or through links, which may lead in a circle.
fn rule_files_in(folder: &Path, files: &mut Vec<String>) -> CliResult {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = entries.map_err(|error| {
        CliError::Input(printable(&format!("the folder `{}` cannot be read: {error}", folder.display())))
    })?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(|entry| entry.file_name());
    for entry in entries {
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            rule_files_in(&path, files)?;
        } else if path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml") {
            files.push(path.display().to_string());
        }
    }
    Ok(())
}

fn summary(errors: usize, warnings: usize, language: Language) -> String {
    match (errors, warnings) {
        (0, 0) => tr!(language, "check-ok"),
        (_, 0) => tr!(language, "check-errors", count = errors),
        (0, _) => tr!(language, "check-warnings", count = warnings),
        _ => tr!(
            language,
            "check-both",
            errors = summary(errors, 0, language),
            warnings = summary(0, warnings, language)
        ),
    }
}

fn show(file: &str, findings: &Findings, language: Language) -> io::Result<()> {
    if !findings.diagnostics.is_empty() {
        let problems =
            Problems { diagnostics: findings.diagnostics.clone(), sources: findings.sources.clone().into() };
        tell(problems.render_in(language, wants_colour(&io::stderr())) + "\n");
    }
    let mut lines = format!("{file}: {}", summary(findings.errors(), findings.warnings(), language));
    for covered in &findings.covered {
        let game = &covered.game;
        if (covered.tried as u64) < covered.combinations {
            lines += &format!("\n  {game}: tried {covered}");
        }
        lines.extend(covered.played.iter().map(|played| format!("\n  {game}: {played}")));
        for AcceptedFinding { code, message, paragraph, .. } in &covered.accepted {
            lines += &format!("\n  {game}: the paragraph `{paragraph}` accepts [{code}] {message}");
        }
    }
    writeln!(TolerantStdout, "{}", printable(&lines))
}

fn as_json(file: &str, findings: &Findings) -> Value {
    let reports: Vec<_> = findings.diagnostics.iter().map(|found| findings.sources.to_json(found)).collect();
    json!({"file": file, "diagnostics": reports, "covered": findings.covered})
}
