use std::io::{self, Write};
use std::path::Path;

use diagnostics::printable;
use lint::{AcceptedFinding, CheckRequest, DeepOptions, Findings, counted};
use loader::Disk;
use serde_json::{Value, json};

use crate::error::{CliError, CliResult};
use crate::game_args::RuleArgs;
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
            if self.json { reports.push(as_json(&file, &findings)) } else { show(&file, &findings)? }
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
        let found = summary(errors, warnings);
        Err(CliError::Input(format!(
            "found {found}; `pravidla explain CODE` says more about a code in brackets"
        )))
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

fn summary(errors: usize, warnings: usize) -> String {
    match (errors, warnings) {
        (0, 0) => "ok".into(),
        (_, 0) => counted(errors, "error"),
        (0, _) => counted(warnings, "warning"),
        _ => format!("{} and {}", counted(errors, "error"), counted(warnings, "warning")),
    }
}

fn show(file: &str, findings: &Findings) -> io::Result<()> {
    if !findings.diagnostics.is_empty() {
        tell(findings.render(wants_colour(&io::stderr())) + "\n");
    }
    let mut lines = format!("{file}: {}", summary(findings.errors(), findings.warnings()));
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
