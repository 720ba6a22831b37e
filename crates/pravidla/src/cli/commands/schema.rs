use std::io::Write;

use crate::error::CliResult;

/// Print the JSON Schema of a rule file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla schema > pravidla.schema.json")]
pub struct SchemaArgs;

impl SchemaArgs {
    pub fn run(self) -> CliResult {
        Ok(writeln!(std::io::stdout(), "{:#}", rules_format::schema())?)
    }
}
