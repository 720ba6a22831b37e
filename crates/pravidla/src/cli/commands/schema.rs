use std::io::Write;

use crate::failure::Outcome;

/// Print the JSON Schema of a rule file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla schema > pravidla.schema.json")]
pub struct Schema;

impl Schema {
    pub fn run(self) -> Outcome {
        Ok(writeln!(std::io::stdout(), "{:#}", rules_format::schema())?)
    }
}
