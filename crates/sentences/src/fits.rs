//! The games that an overlay fits, and which of their paragraphs it overturns and amends.

use examples::ExampleStatus;
use interpreter::Game;
use loader::{Loaded, Shipped};
use rules_format::{Library, RuleFile};

use crate::Recipe;
use crate::filling::Filling;
use crate::offer::{Offer, has_paragraph};
use crate::overlay::{Overlay, Paragraph};

const PATH: &str = "./house-rule.yaml";

/// The shipped files, and one overlay at [`PATH`].
struct WithOverlay(String);

impl Library for WithOverlay {
    fn open(&self, path: &str, _from: Option<&RuleFile>) -> Result<Option<RuleFile>, String> {
        Ok((path == PATH).then(|| RuleFile {
            id: PATH.into(),
            name: PATH.into(),
            bytes: self.0.clone().into(),
        }))
    }

    fn shipped(&self, name: &str) -> Option<RuleFile> {
        Shipped.shipped(name)
    }

    fn names(&self, from: Option<&RuleFile>) -> Vec<String> {
        Shipped.names(from)
    }
}

/// Fills in `fits`, `overturns` and `amends`, and adds the recipe's examples.
pub(crate) fn settle(overlay: &mut Overlay, game: &Game, recipe: &Recipe) {
    let name = &game.rulebook().ruleset.name;
    let shipped = shipped_games(overlay, game, recipe);
    let is_known = |paragraph: &String| match &shipped[..] {
        [] => has_paragraph(game, paragraph),
        _ => shipped.iter().any(|it| has_paragraph(it, paragraph)),
    };
    let amends = overlay.filling.offer.pattern.amends.iter().map(|it| overlay.filling.law(it, ""));
    let file = &mut overlay.file;
    file.amends = amends.filter(is_known).collect();
    if shipped.is_empty() {
        // The files of a user's game are not at hand, so its examples cannot be tried with the overlay.
        let paragraphs = &game.rulebook().ruleset.paragraphs;
        file.overturns.extend(paragraphs.iter().any(|it| !it.examples.is_empty()).then(|| "all".into()));
    } else {
        file.fits = shipped.iter().map(|it| it.rulebook().ruleset.name.clone()).collect();
    }
    let on = (file.fits != [name.as_str()]).then_some(name.as_str());
    recipe.examples.iter().for_each(|example| file.add[0].add_example(example, on));
}

/// The shipped games that take the overlay, each with it laid on. Adds to `overturns` what they need.
fn shipped_games(overlay: &mut Overlay, game: &Game, recipe: &Recipe) -> Vec<Game> {
    let (offer, rules) = (overlay.filling.offer, &game.rulebook().ruleset);
    // The oldest that takes it fits most, but it may lack a kind that a variant adds.
    let lineage = rules.layers.iter().filter(|layer| !layer.is_overlay).map(|layer| layer.name.as_str());
    let mut lineage = lineage.skip_while(|&name| name != offer.ancestor.unwrap_or(&rules.name));
    let Some(own) = lineage.find_map(|name| lay_on(overlay, name)) else { return Vec::new() };
    let paragraphs = &own.0.rulebook.ruleset.paragraphs;
    let is_shared = |name: &str| name == overlay.file.overlay || has_paragraph(game, name);
    if offer.ancestor.is_none() && !paragraphs.iter().all(|it| is_shared(&it.name.value)) {
        // It is a user's game that only has the name of a shipped one.
        return Vec::new();
    }
    let mut games = vec![own];
    for name in offer.collection.games.keys().filter(|it| Some(it.as_str()) != offer.ancestor) {
        let filling = Filling { offer: Offer { ancestor: Some(name), ..offer }, ..overlay.filling.clone() };
        if offer.is_for(name)
            && Paragraph::new(&filling, &overlay.file.overlay, overlay.mark) == overlay.file.add[0]
        {
            let has_values = |game: &Game| Filling::exactly(game, &recipe.sentence, &recipe.blanks).is_ok();
            games.extend(lay_on(overlay, name).filter(|(_, game)| has_values(game)));
        }
    }
    games.sort_by(|a, b| a.0.rulebook.ruleset.name.cmp(&b.0.rulebook.ruleset.name));
    for (loaded, _) in &games {
        let run = examples::run(loaded, &[]);
        for result in run.results.iter().filter(|result| result.status == ExampleStatus::Failed) {
            let name = &run.paragraph(result).name.value;
            if !overlay.file.overturns.contains(name) {
                overlay.file.overturns.push(name.clone());
            }
        }
    }
    games.into_iter().map(|(_, game)| game).collect()
}

fn lay_on(overlay: &mut Overlay, name: &str) -> Option<(Loaded, Game)> {
    let fits = std::mem::replace(&mut overlay.file.fits, vec![name.into()]);
    let library = WithOverlay(overlay.yaml());
    overlay.file.fits = fits;
    let loaded = Loaded::new(&library, name, &[PATH.into()]).ok()?;
    let game = loaded.game(&[]).ok()?;
    Some((loaded, game))
}
