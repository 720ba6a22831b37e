mod corruption;
mod laying;
mod laying_errors;
mod reading;
mod reading_errors;
mod recording;

use diagnostics::{Diagnostic, Sources};

use crate::{Bundle, Ruleset, load};

const RACE: &str = include_str!("race.yaml");

/// Loads the game `game` from `race.yaml` and these files, each of which gets its `format` line.
fn try_lay(files: &[(&str, &str)], game: &str, with: &[&str]) -> (Result<Ruleset, Vec<Diagnostic>>, Sources) {
    let mut bundle = Bundle::new(
        files.iter().map(|(name, text)| (format!("{name}.yaml"), format!("format: 1\n{text}\n"))),
    );
    bundle.insert("race.yaml", RACE);
    let with: Vec<String> = with.iter().map(|&name| name.to_owned()).collect();
    let mut sources = Sources::default();
    (load(&bundle, game, &with, &mut sources), sources)
}

fn lay(files: &[(&str, &str)], game: &str, with: &[&str]) -> Ruleset {
    let (result, sources) = try_lay(files, game, with);
    result.unwrap_or_else(|errors| panic!("{}", rendered(&errors, &sources)))
}

fn try_read(text: &str) -> (Result<Ruleset, Vec<Diagnostic>>, Sources) {
    let mut sources = Sources::default();
    (load(&Bundle::new([("game.yaml", text)]), "game", &[], &mut sources), sources)
}

fn rendered(errors: &[Diagnostic], sources: &Sources) -> String {
    errors.iter().map(|error| sources.render(error, false) + "\n").collect()
}

fn run_order(ruleset: &Ruleset) -> Vec<&str> {
    ruleset.paragraphs.iter().map(|paragraph| paragraph.name.value.as_str()).collect()
}
