//! Many files: a game's ancestors, the game and its overlays become one rule set.

mod elsewhere;
mod numbering;
mod order;
mod overlays;
mod paragraphs;
mod settings;
mod sheet;

use diagnostics::{Code, Diagnostic, Sources, Span};

pub(crate) use sheet::Sheet;

use crate::problems::Problems;
use crate::{Kind, Layer, Library, Recording, Ruleset};
use elsewhere::Elsewhere;

/// Reads a game with its ancestors, and lays the overlays on it. Every file read is added to `sources`.
pub fn load(
    library: &dyn Library,
    game: &str,
    overlays: &[String],
    sources: &mut Sources,
) -> Result<Ruleset, Vec<Diagnostic>> {
    let stack = Stack::open(library, game, overlays, sources)?;
    stack.lay(&mut Elsewhere::new(library))
}

/// Like [`load`], and also keeps every file that the result depends on.
pub fn load_recorded(
    library: &dyn Library,
    game: &str,
    overlays: &[String],
    sources: &mut Sources,
) -> Result<(Ruleset, Recording), Vec<Diagnostic>> {
    let stack = Stack::open(library, game, overlays, sources)?;
    let mut elsewhere = Elsewhere::new(library);
    let ruleset = stack.lay(&mut elsewhere)?;
    let sheets = stack.family().iter().rev().chain(stack.overlays()).chain(elsewhere.witnesses());
    let overlays = stack.overlays().iter().map(|sheet| &sheet.found);
    Ok((ruleset, Recording::of(sheets.map(|sheet| &sheet.found), &stack.game().found, overlays)))
}

/// The files in the order of [`Ruleset::layers`].
struct Stack {
    sheets: Vec<Sheet>,
    first_overlay: usize,
}

impl Stack {
    fn open(
        library: &dyn Library,
        game: &str,
        overlays: &[String],
        sources: &mut Sources,
    ) -> Result<Stack, Vec<Diagnostic>> {
        let mut problems = Problems::default();
        let family = Sheet::open(library, game, None, sources).and_then(|game| {
            let Some(name) = &game.document.overlay else { return game.with_ancestors(library, sources) };
            let example = game.document.fits.first().map_or("GAME", |fit| &fit.value);
            let message = format!("`{}` is an overlay, not a game", game.name);
            let help = format!("lay it on a game: `{example} --with {}`", game.reference);
            Err(vec![Diagnostic::error(Code::WrongKindOfFile, name.span, message).help(help)])
        });
        let mut sheets = family.map_err(|errors| problems.extend(errors)).unwrap_or_default();
        let first_overlay = sheets.len();
        sheets.extend(overlays::open(library, overlays, sources, &mut problems));
        problems.check()?;
        let stack = Stack { sheets, first_overlay };
        overlays::check(&stack, &mut problems);
        problems.check().map(|()| stack)
    }

    /// The oldest ancestor first, and the game last.
    fn family(&self) -> &[Sheet] {
        &self.sheets[..self.first_overlay]
    }

    fn game(&self) -> &Sheet {
        &self.sheets[self.first_overlay - 1]
    }

    fn overlays(&self) -> &[Sheet] {
        &self.sheets[self.first_overlay..]
    }

    /// The index of the layer in whose file `span` lies.
    fn layer_at(&self, span: Span) -> usize {
        self.sheets.iter().position(|sheet| sheet.file == span.file).unwrap_or(0)
    }

    fn lay(&self, elsewhere: &mut Elsewhere) -> Result<Ruleset, Vec<Diagnostic>> {
        let mut problems = Problems::default();
        let settings = settings::merge(self, &mut problems);
        let paragraphs = paragraphs::lay(self, elsewhere, &mut problems);
        problems.check()?;
        let game = self.game();
        let equipment_key = self.sheets.iter().rev().find_map(|sheet| sheet.root.get("equipment"));
        Ok(Ruleset {
            name: game.name.clone(),
            title: game.title(),
            about: game.document.about.clone(),
            playable: game.kind() == Kind::Game,
            layers: self.sheets.iter().map(layer).collect(),
            options: settings.options,
            requires: self.sheets.iter().flat_map(|sheet| sheet.document.requires.clone()).collect(),
            equipment: settings.equipment,
            equipment_span: equipment_key.map_or(game.start(), |(key, _)| key.span),
            setup: settings.setup,
            words: settings.words,
            paragraphs,
        })
    }
}

fn layer(sheet: &Sheet) -> Layer {
    let changes = ["options", "requires", "equipment", "setup", "replace", "remove"];
    let added = &sheet.document.add;
    Layer {
        only_adds_text: !added.is_empty()
            && added.iter().all(|paragraph| paragraph.law.is_none())
            && changes.iter().all(|key| sheet.root.get(key).is_none()),
        name: sheet.name.clone(),
        file: sheet.file,
        is_overlay: sheet.kind() == Kind::Overlay,
        title: sheet.title(),
        about: sheet.document.about.clone(),
        credit: sheet.document.credit.clone(),
    }
}
