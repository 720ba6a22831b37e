use std::io::{self, Write};

use diagnostics::{Code, nearest, printable};
use lint::CodeExplanation;

use crate::error::{CliError, CliResult};

/// Say what the code of an error or a warning means, with a wrong and a mended file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla explain unknown-name")]
pub struct ExplainArgs {
    /// The word in brackets after `error` or `warning`. Left out, all are listed
    code: Option<String>,
}

impl ExplainArgs {
    pub fn run(self) -> CliResult {
        let (mut out, names) = (io::stdout().lock(), Code::ALL.iter().map(|code| code.name()));
        let Some(typed) = self.code else {
            let width = names.map(str::len).max().unwrap_or(0);
            for explanation in Code::ALL.iter().filter_map(|&code| CodeExplanation::of(code)) {
                writeln!(out, "{:width$}  {}", explanation.code.name(), explanation.summary)?;
            }
            return Ok(());
        };
        // It may have been copied whole, as in `error[unknown-name]:`.
        let name = typed.rsplit('[').next().unwrap_or("").trim_matches([']', ':', ' ']).to_lowercase();
        let explanation = Code::named(&name).and_then(CodeExplanation::of).ok_or_else(|| {
            let near = nearest(&name, names).map(|near| format!("did you mean `{near}`?"));
            let help = near.unwrap_or_else(|| "`pravidla explain` lists them".into());
            CliError::Input(format!("there is no code `{}`; {help}", printable(&name)))
        })?;
        Ok(write!(out, "{explanation}")?)
    }
}
