//! Merges a game's ancestors, the game and its overlays into one rule set.

mod external;
mod numbering;
mod order;
mod overlays;
mod paragraphs;
mod parsed_file;
mod settings;

use diagnostics::{Code, Diagnostic, Sources, Span};

pub(crate) use parsed_file::ParsedFile;

use crate::errors::ErrorList;
use crate::{FileKind, Layer, Library, Recording, Ruleset};
use external::ExternalParagraphs;

/// Reads a game with its ancestors, and merges the overlays into it. Every file read is added to `sources`.
pub fn load(
    library: &dyn Library,
    game: &str,
    overlays: &[String],
    sources: &mut Sources,
) -> Result<Ruleset, Vec<Diagnostic>> {
    let layers = Layers::open(library, game, overlays, sources)?;
    layers.merge(&mut ExternalParagraphs::new(library))
}

/// Like [`load`], and also keeps every file that the result depends on.
pub fn load_recorded(
    library: &dyn Library,
    game: &str,
    overlays: &[String],
    sources: &mut Sources,
) -> Result<(Ruleset, Recording), Vec<Diagnostic>> {
    let layers = Layers::open(library, game, overlays, sources)?;
    let mut external = ExternalParagraphs::new(library);
    let ruleset = layers.merge(&mut external)?;
    let files = layers.family().iter().rev().chain(layers.overlays()).chain(external.used_files());
    let overlays = layers.overlays().iter().map(|parsed| &parsed.found);
    Ok((ruleset, Recording::of(files.map(|parsed| &parsed.found), &layers.game().found, overlays)))
}

/// The files in the order of [`Ruleset::layers`].
struct Layers {
    files: Vec<ParsedFile>,
    first_overlay: usize,
}

impl Layers {
    fn open(
        library: &dyn Library,
        game: &str,
        overlays: &[String],
        sources: &mut Sources,
    ) -> Result<Layers, Vec<Diagnostic>> {
        let mut errors = ErrorList::default();
        let family = ParsedFile::open(library, game, None, sources).and_then(|game| {
            let Some(name) = &game.document.overlay else { return game.with_ancestors(library, sources) };
            let example = game.document.fits.first().map_or("GAME", |fit| &fit.value);
            let message = format!("`{}` is an overlay, not a game", game.name);
            let help = format!("lay it on a game: `{example} --with {}`", game.reference);
            Err(vec![Diagnostic::error(Code::WrongKindOfFile, name.span, message).help(help)])
        });
        let mut files = family.map_err(|found| errors.extend(found)).unwrap_or_default();
        let first_overlay = files.len();
        files.extend(overlays::open(library, overlays, sources, &mut errors));
        errors.check()?;
        let layers = Layers { files, first_overlay };
        overlays::check(&layers, &mut errors);
        errors.check().map(|()| layers)
    }

    /// The oldest ancestor first, and the game last.
    fn family(&self) -> &[ParsedFile] {
        &self.files[..self.first_overlay]
    }

    fn game(&self) -> &ParsedFile {
        &self.files[self.first_overlay - 1]
    }

    fn overlays(&self) -> &[ParsedFile] {
        &self.files[self.first_overlay..]
    }

    /// The index of the layer in whose file `span` lies.
    fn layer_at(&self, span: Span) -> usize {
        self.files.iter().position(|parsed| parsed.file == span.file).unwrap_or(0)
    }

    fn merge(&self, external: &mut ExternalParagraphs) -> Result<Ruleset, Vec<Diagnostic>> {
        let mut errors = ErrorList::default();
        let (settings, changes) = settings::merge(self, &mut errors);
        let (paragraphs, superseded) = paragraphs::merge(self, external, &mut errors);
        errors.check()?;
        let game = self.game();
        let equipment_key = self.files.iter().rev().find_map(|parsed| parsed.root.get("equipment"));
        Ok(Ruleset {
            name: game.name.clone(),
            title: game.title(),
            about: game.document.about.clone(),
            playable: game.kind() == FileKind::Game,
            layers: self.files.iter().map(layer).collect(),
            options: settings.options,
            requires: self.files.iter().flat_map(|parsed| parsed.document.requires.clone()).collect(),
            equipment: settings.equipment,
            equipment_span: equipment_key.map_or(game.start(), |(key, _)| key.span),
            setup: settings.setup,
            words: settings.words,
            paragraphs,
            superseded,
            changes,
        })
    }
}

fn layer(parsed: &ParsedFile) -> Layer {
    let changes = ["options", "requires", "equipment", "setup", "replace", "remove"];
    let added = &parsed.document.add;
    Layer {
        only_adds_text: !added.is_empty()
            && added.iter().all(|paragraph| paragraph.law.is_none())
            && changes.iter().all(|key| parsed.root.get(key).is_none()),
        name: parsed.name.clone(),
        file: parsed.file,
        is_overlay: parsed.kind() == FileKind::Overlay,
        is_base: parsed.kind() == FileKind::Base,
        fits: parsed.document.fits.iter().map(|game| game.value.clone()).collect(),
        has_placeholders: parsed.document.placeholders == Some(true),
        lists_amendments: parsed.document.amends.is_some(),
        overturns_all: parsed.document.overturns.iter().any(|name| name.value == "all"),
        title: parsed.title(),
        about: parsed.document.about.clone(),
        credit: parsed.document.credit.clone(),
    }
}
