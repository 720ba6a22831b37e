mod corruption;
mod merging;
mod merging_errors;
mod reading;
mod reading_errors;
mod recording;

use diagnostics::{Diagnostic, Sources};

use crate::{MemoryLibrary, Ruleset, load};

const RACE: &str = include_str!("race.yaml");

/// Loads the game `game` from `race.yaml` and these files, each of which gets its `format` line.
fn try_merge(
    files: &[(&str, &str)],
    game: &str,
    with: &[&str],
) -> (Result<Ruleset, Vec<Diagnostic>>, Sources) {
    let mut library = MemoryLibrary::new(
        files.iter().map(|(name, text)| (format!("{name}.yaml"), format!("format: 1\n{text}\n"))),
    );
    library.insert("race.yaml", RACE);
    let with: Vec<String> = with.iter().map(|&name| name.to_owned()).collect();
    let mut sources = Sources::default();
    (load(&library, game, &with, &mut sources), sources)
}

fn merge(files: &[(&str, &str)], game: &str, with: &[&str]) -> Ruleset {
    let (result, sources) = try_merge(files, game, with);
    result.unwrap_or_else(|errors| panic!("{}", rendered(&errors, &sources)))
}

fn try_read(text: &str) -> (Result<Ruleset, Vec<Diagnostic>>, Sources) {
    let mut sources = Sources::default();
    (load(&MemoryLibrary::new([("game.yaml", text)]), "game", &[], &mut sources), sources)
}

fn rendered(errors: &[Diagnostic], sources: &Sources) -> String {
    errors.iter().map(|error| sources.render(error, false) + "\n").collect()
}

fn run_order(ruleset: &Ruleset) -> Vec<&str> {
    ruleset.paragraphs.iter().map(|paragraph| paragraph.name.value.as_str()).collect()
}
