use std::io::{self, Write};
use std::path::{Path, PathBuf};

use diagnostics::{Sources, nearest, printable};
use rules_format::{Kind, Library};
use shelf::{Disk, Loaded, SHIPPED, Shipped};

use crate::failure::{Failure, Outcome};
use crate::files::{self, shown};
use crate::shell::quoted;

/// Start a rule file that already works
///
/// The file is NAME.yaml. One that is already there is never overwritten.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pravidla new house-rule grandmas --for clovece-classic\n  \
                        pravidla new variant our-chess --of chess\n  pravidla new game race\n  \
                        pravidla new copy animal-chess")]
pub struct New {
    #[command(subcommand)]
    what: What,
}

#[derive(clap::Subcommand)]
enum What {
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
struct Target {
    path: PathBuf,
    name: String,
}

impl New {
    pub fn run(self) -> Outcome {
        let (target, text, game) = match self.what {
            What::HouseRule { name, game } => {
                let (target, parent) = (Target::new(name)?, Loaded::new(&Disk, &game, &[])?);
                if target.reference_to(&game, &parent)? != parent.rulebook.ruleset.name {
                    let game = printable(&game);
                    return Err(Failure::Input(format!(
                        "a house rule for `{game}` belongs in the same folder"
                    )));
                }
                let text = drafts::house_rule(&target.name, &parent)?;
                (target, text, Some(game))
            }
            What::Variant { name, game } => {
                let (target, parent) = (Target::new(name)?, Loaded::new(&Disk, &game, &[])?);
                let text = drafts::variant(&target.name, &parent, &target.reference_to(&game, &parent)?)?;
                (target, text, None)
            }
            What::Game { name } => {
                let target = Target::new(name)?;
                let text = drafts::game(&target.name);
                (target, text, None)
            }
            What::Copy { shipped, name } => copy(&shipped, name)?,
        };
        let file = shown(&target.path);
        files::create(&target.path, text.as_bytes()).map_err(|error| {
            Failure::Input(match error.kind() {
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
fn copy(shipped: &str, name: Option<PathBuf>) -> Outcome<(Target, String, Option<String>)> {
    let Some((_, text)) = SHIPPED.iter().find(|(known, _)| *known == shipped) else {
        let help = match nearest(shipped, SHIPPED.iter().map(|(name, _)| *name)) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "`pravidla list` shows them".into(),
        };
        return Err(Failure::Input(format!("no shipped file is called `{}`; {help}", printable(shipped))));
    };
    let target = Target::new(name.unwrap_or_else(|| format!("my-{shipped}").into()))?;
    let peek = |name: &str| rules_format::peek(&Shipped, name, &mut Sources::default()).ok();
    let header = peek(shipped);
    if header.as_ref().is_some_and(|header| header.kind == Kind::Base) {
        let why = "only holds what other games share; copy one of those, or start a variant of it";
        return Err(Failure::Input(format!("`{shipped}` {why}")));
    }
    let game = header.filter(|header| header.kind == Kind::Overlay).and_then(|header| {
        let games = SHIPPED.iter().map(|(name, _)| name.to_string());
        let mut games = header.fits.into_iter().map(|game| game.value).chain(games);
        games.find(|game| {
            Loaded::new(&Shipped, game, &[shipped.into()]).is_ok_and(|it| it.rulebook.ruleset.playable)
        })
    });
    Ok((target, text.to_string(), game))
}

impl Target {
    fn new(given: PathBuf) -> Outcome<Target> {
        let file = given.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = file.strip_suffix(".yaml").unwrap_or(&file).to_owned();
        if !drafts::is_name(&name) {
            let rule = "begin with a letter, and use only letters, digits, `-` and `_`";
            return Err(Failure::Input(format!(
                "`{}` cannot be the name of a rule file; {rule}",
                shown(&given)
            )));
        }
        // Files beside it would find it in place of the shipped one, and the command line would not.
        if Disk.shipped(&name).is_some() {
            return Err(Failure::Input(format!("`{name}` is the name of a shipped file; try `my-{name}`")));
        }
        Ok(Target { path: given.with_file_name(format!("{name}.yaml")), name })
    }

    /// How this file must name a game that the user called `game`.
    fn reference_to(&self, game: &str, loaded: &Loaded) -> Outcome<String> {
        let rules = &loaded.rulebook.ruleset;
        let beside = self.path.with_file_name(format!("{}.yaml", rules.name));
        if Disk.shipped(game).is_some() {
            let hides =
                format!("`{}` hides the shipped `{game}` here; give that file as the game", shown(&beside));
            return if beside.exists() { Err(Failure::Input(hides)) } else { Ok(game.into()) };
        }
        let source = rules.layers.last().and_then(|layer| loaded.sources.get(layer.file));
        let path = Path::new(source.map_or(game, |source| &source.name)).canonicalize()?;
        let is_beside = beside.canonicalize().is_ok_and(|beside| beside == path);
        Ok(if is_beside { rules.name.clone() } else { path.display().to_string() })
    }
}
