use std::io::{self, Write};
use std::path::{Path, PathBuf};

use diagnostics::{nearest, printable};
use loader::{Disk, Loaded, SHIPPED, SHIPPED_HEADERS, Shipped};
use rules_format::{FileKind, Library};

use crate::error::{CliError, CliResult};
use crate::files::{self, shown};
use crate::shell::quoted;

/// Start a rule file that already works
///
/// The file is NAME.yaml. One that is already there is never overwritten.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pravidla new house-rule grandmas --for clovece-classic\n  \
                        pravidla new variant our-chess --of chess\n  pravidla new game race\n  \
                        pravidla new copy animal-chess")]
pub struct NewArgs {
    #[command(subcommand)]
    what: NewCommand,
}

#[derive(clap::Subcommand)]
enum NewCommand {
    /// A house rule, to add to a game with --with
    #[command(after_help = "Example:\n  pravidla new house-rule grandmas --for clovece-classic")]
    HouseRule {
        /// What to call it; the file is NAME.yaml
        name: PathBuf,
        /// The game that it is for
        #[arg(long = "for", value_name = "GAME")]
        game: String,
    },
    /// A game that says only how it differs from another
    #[command(after_help = "Example:\n  pravidla new variant our-chess --of chess")]
    Variant {
        /// What to call it; the file is NAME.yaml
        name: PathBuf,
        /// The game that it changes
        #[arg(long = "of", value_name = "GAME")]
        game: String,
    },
    /// A game from nothing
    #[command(after_help = "Example:\n  pravidla new game race")]
    Game {
        /// What to call it; the file is NAME.yaml
        name: PathBuf,
    },
    /// A copy of a shipped game or house rule
    #[command(after_help = "Example:\n  pravidla new copy three-tries five-tries")]
    Copy {
        /// A name from `pravidla list`
        shipped: String,
        /// Left out, `my-` and the shipped name
        name: Option<PathBuf>,
    },
}

/// A file that is to be written.
struct NewFile {
    path: PathBuf,
    name: String,
}

impl NewArgs {
    pub fn run(self) -> CliResult {
        let (new_file, text, game) = match self.what {
            NewCommand::HouseRule { name, game } => {
                let (new_file, parent) = (NewFile::new(name)?, Loaded::new(&Disk, &game, &[])?);
                if new_file.reference_to(&game, &parent)? != parent.rulebook.ruleset.name {
                    let game = printable(&game);
                    return Err(CliError::Input(format!(
                        "a house rule for `{game}` belongs in the same folder"
                    )));
                }
                let text = drafts::house_rule(&new_file.name, &parent)?;
                (new_file, text, Some(game))
            }
            NewCommand::Variant { name, game } => {
                let (new_file, parent) = (NewFile::new(name)?, Loaded::new(&Disk, &game, &[])?);
                let text = drafts::variant(&new_file.name, &parent, &new_file.reference_to(&game, &parent)?)?;
                (new_file, text, None)
            }
            NewCommand::Game { name } => {
                let new_file = NewFile::new(name)?;
                let text = drafts::game(&new_file.name);
                (new_file, text, None)
            }
            NewCommand::Copy { shipped, name } => copy(&shipped, name)?,
        };
        let file = shown(&new_file.path);
        files::create(&new_file.path, text.as_bytes()).map_err(|error| {
            CliError::Input(match error.kind() {
                io::ErrorKind::AlreadyExists => format!("`{file}` is already there; choose another name"),
                io::ErrorKind::NotFound => format!("there is no folder for `{file}`"),
                kind => format!("`{file}` cannot be written: {kind}"),
            })
        })?;
        let file = quoted(&file);
        let played = game.map_or(file.clone(), |game| format!("{} --with {file}", quoted(&game)));
        let next = format!("  pravidla check {file}\n  pravidla test {file}\n  pravidla play {played}");
        Ok(writeln!(io::stdout(), "Wrote {file}. Change it in any text editor, and then run:\n{next}")?)
    }
}

/// The copy, and for an overlay, a game to play it on.
fn copy(shipped: &str, name: Option<PathBuf>) -> CliResult<(NewFile, String, Option<String>)> {
    let Some((_, text)) = SHIPPED.iter().find(|(known, _)| *known == shipped) else {
        let help = match nearest(shipped, SHIPPED.iter().map(|(name, _)| *name)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "`pravidla list` shows them".into(),
        };
        return Err(CliError::Input(format!("no shipped file is called `{}`; {help}", printable(shipped))));
    };
    let new_file = NewFile::new(name.unwrap_or_else(|| format!("my-{shipped}").into()))?;
    let header = SHIPPED_HEADERS.iter().find(|header| header.name == shipped);
    if header.is_some_and(|header| header.kind == FileKind::Base) {
        let why = "only holds what other games share; copy one of those, or start a variant of it";
        return Err(CliError::Input(format!("`{shipped}` {why}")));
    }
    let game = header.filter(|header| header.kind == FileKind::Overlay).and_then(|header| {
        let games = SHIPPED.iter().map(|(name, _)| name.to_string());
        let mut games = header.fits.iter().map(|game| game.value.clone()).chain(games);
        games.find(|game| {
            Loaded::new(&Shipped, game, &[shipped.into()]).is_ok_and(|it| it.rulebook.ruleset.playable)
        })
    });
    Ok((new_file, text.to_string(), game))
}

impl NewFile {
    fn new(given: PathBuf) -> CliResult<NewFile> {
        let file = given.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = file.strip_suffix(".yaml").unwrap_or(&file).to_owned();
        if !drafts::is_name(&name) {
            let rule = "begin with a letter, and use only letters, digits, `-` and `_`";
            return Err(CliError::Input(format!(
                "`{}` cannot be the name of a rule file; {rule}",
                shown(&given)
            )));
        }
        // Files beside it would find it in place of the shipped one, and the command line would not.
        if Disk.shipped(&name).is_some() {
            return Err(CliError::Input(format!("`{name}` is the name of a shipped file; try `my-{name}`")));
        }
        Ok(NewFile { path: given.with_file_name(format!("{name}.yaml")), name })
    }

    /// How this file must name a game that the user called `game`.
    fn reference_to(&self, game: &str, loaded: &Loaded) -> CliResult<String> {
        let rules = &loaded.rulebook.ruleset;
        let beside = self.path.with_file_name(format!("{}.yaml", rules.name));
        if Disk.shipped(game).is_some() {
            let hides =
                format!("`{}` hides the shipped `{game}` here; give that file as the game", shown(&beside));
            return if beside.exists() { Err(CliError::Input(hides)) } else { Ok(game.into()) };
        }
        let source = rules.layers.last().and_then(|layer| loaded.sources.get(layer.file));
        let path = Path::new(source.map_or(game, |source| &source.name)).canonicalize()?;
        let is_beside = beside.canonicalize().is_ok_and(|beside| beside == path);
        Ok(if is_beside { rules.name.clone() } else { path.display().to_string() })
    }
}
