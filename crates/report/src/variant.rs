use diagnostics::printable;
use interpreter::{Game, Player};
use notation::Notation;
use playtest::{Distribution, Results};
use render::{Language, Words};
use rules_ir::GameOption;

/// One column of a report.
#[derive(Clone)]
pub(crate) struct Variant<'a> {
    /// What tables and sentences call it: A, B, C.
    pub letter: String,
    /// The game, its overlays and its settings, as in `race +bounce players=2`.
    pub label: String,
    /// The options that some variant sets, with their values in this one.
    pub settings: Vec<(&'a GameOption, i32)>,
    pub results: &'a Results,
    pub words: Words,
}

pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

pub(crate) fn overlays(game: &Game) -> impl Iterator<Item = &str> {
    game.rulebook().ruleset.layers.iter().filter(|layer| layer.is_overlay).map(|layer| layer.name.as_str())
}

impl<'a> Variant<'a> {
    pub fn all(results: &'a [Results], language: Language) -> Vec<Variant<'a>> {
        // A default is worth saying where another variant departs from it.
        let changed: Vec<_> =
            results.iter().flat_map(|results| results.plan.game.settings()).map(|set| set.name).collect();
        let variant = |(index, results): (usize, &'a Results)| {
            let (game, book) = (&results.plan.game, results.plan.game.rulebook());
            let options = book.options.iter().zip(game.options().iter().copied());
            let settings: Vec<_> = options.filter(|(option, _)| changed.contains(&option.name)).collect();
            let typed =
                settings.iter().map(|&(option, value)| format!(" {}={}", option.name, option.show(value)));
            let rest: String = overlays(game).map(|name| format!(" +{name}")).chain(typed).collect();
            let letter = ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from);
            let label = one_line(&format!("{}{rest}", book.ruleset.name));
            Variant { letter, label, settings, results, words: Words::new(game, language) }
        };
        results.iter().enumerate().map(variant).collect()
    }

    pub fn game(&self) -> &'a Game {
        &self.results.plan.game
    }

    /// Each player, with the name that the rule file gives it.
    pub fn players(&self) -> impl Iterator<Item = (Player, &'a str)> + use<'a> {
        let game = self.game();
        game.equipment().each_player().map(move |player| (player, game.player_name(player)))
    }

    pub fn measures(&self) -> impl Iterator<Item = (&'a str, &'a Distribution)> + use<'a> {
        self.game().rulebook().measures.iter().map(String::as_str).zip(&self.results.measures)
    }

    pub fn measure(&self, name: &str) -> Option<&'a Distribution> {
        self.measures().find(|(its, _)| *its == name).map(|(_, values)| values)
    }

    /// The paragraphs whose effects were counted, in reading order.
    pub fn paragraphs(&self) -> impl Iterator<Item = (usize, &'a Distribution)> + use<'a> {
        let effects = &self.results.paragraph_stats;
        let order = self.game().rulebook().ruleset.reading_order();
        order.into_iter().filter_map(move |paragraph| Some((paragraph, effects.of(paragraph)?)))
    }
}
