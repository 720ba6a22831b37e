use std::io::{ErrorKind, Write};

use web::{Server, StartupGame};

use crate::error::{CliError, CliResult};
use crate::game_args::RuleArgs;
use crate::streams::TolerantStdout;

/// Play in the browser, ask why, and change the rules as you go
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla serve clovece --set players=2 --port 8080")]
#[command(mut_arg("settings", |it| it.requires("game")), mut_arg("overlays", |it| it.requires("game")))]
pub struct ServeArgs {
    /// A shipped game's name, or the path of a rule file, which the page then follows
    game: Option<String>,
    #[command(flatten)]
    rule_args: RuleArgs,
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 7706)]
    port: u16,
}

impl ServeArgs {
    pub fn run(self) -> CliResult {
        let (RuleArgs { overlays, settings }, port) = (self.rule_args, self.port);
        let startup = self.game.map(|game| StartupGame::open(&game, &overlays, &settings)).transpose()?;
        let server = Server::bind(port, startup).map_err(|error| {
            let reason = match error.kind() {
                ErrorKind::AddrInUse => format!("port {port} is in use, perhaps by another `pravidla serve`"),
                _ => format!("cannot listen on port {port}: {error}"),
            };
            CliError::Input(format!(
                "{reason}\nhelp: choose another with `--port`; `--port 0` takes any free one"
            ))
        })?;
        writeln!(TolerantStdout, "The table is at http://{}/ until you press Ctrl+C.", server.address()?)?;
        Ok(server.run()?)
    }
}
