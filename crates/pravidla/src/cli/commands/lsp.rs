use crate::error::CliResult;

/// Help an editor with rule files, by the Language Server Protocol
#[derive(clap::Args)]
#[command(after_help = "Your editor starts this, and talks to it on standard input and output.\n\n\
    Example:\n  pravidla lsp")]
pub struct LspArgs {
    /// Some editors add this. It changes nothing
    #[arg(long, hide = true)]
    stdio: bool,
}

impl LspArgs {
    pub fn run(self) -> CliResult {
        Ok(lsp::serve()?)
    }
}
