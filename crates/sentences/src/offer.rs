//! Which sentences a game has.

use interpreter::Game;
use rules_format::Language;
use rules_ir::{Event, Expr, Law};

use crate::blanks;
use crate::data::{Blank, COLLECTIONS, Collection, Feature, Needs, Pattern, Term, Text};
use crate::template::{Token, tokens};

/// A sentence for one game.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub collection: &'static Collection,
    pub heading: &'static Text,
    pub pattern: &'static Pattern,
    /// The one of the collection's games that this game is, or extends.
    pub ancestor: Option<&'static str>,
}

impl Offer {
    pub fn all(game: &Game) -> Vec<Offer> {
        // The oldest layer is tried first, since a user's variant may have the name of another shipped game.
        let mut layers = game.rulebook().ruleset.layers.iter().filter(|layer| !layer.is_overlay);
        let own = layers.find_map(|layer| {
            COLLECTIONS.iter().find_map(|collection| {
                let (ancestor, _) = collection.games.get_key_value(&layer.name)?;
                Some(Offer::of(game, collection, Some(ancestor))).filter(|offers| !offers.is_empty())
            })
        });
        own.unwrap_or_else(|| {
            let general = COLLECTIONS.iter().filter(|collection| collection.games.is_empty());
            general.flat_map(|collection| Offer::of(game, collection, None)).collect()
        })
    }

    pub fn find(game: &Game, id: &str) -> Option<Offer> {
        Offer::all(game).into_iter().find(|offer| offer.pattern.id == id)
    }

    fn of(game: &Game, collection: &'static Collection, ancestor: Option<&'static str>) -> Vec<Offer> {
        let offers = collection.groups.iter().flat_map(|group| {
            group.sentences.iter().map(|pattern| Offer {
                collection,
                heading: &group.heading,
                pattern,
                ancestor,
            })
        });
        offers.filter(|offer| offer.suits(game)).collect()
    }

    fn suits(&self, game: &Game) -> bool {
        self.ancestor.is_none_or(|ancestor| self.is_for(ancestor))
            && meets(game, &self.collection.needs)
            && meets(game, &self.pattern.needs)
            && self.pattern.before.iter().all(|name| has_paragraph(game, name))
            && self.blanks().all(|(_, blank)| !blanks::values(game, blank).is_empty())
    }

    pub fn is_for(&self, game: &str) -> bool {
        self.pattern.only.is_empty() || self.pattern.only.iter().any(|only| only == game)
    }

    /// In the order of the English sentence.
    pub fn blanks(self) -> impl Iterator<Item = (&'static str, &'static Blank)> {
        tokens(self.pattern.says.get(Language::English)).filter_map(move |token| match token {
            Token::Name(name) => {
                Some((name, self.pattern.blanks.get(name).or(self.collection.blanks.get(name))?))
            }
            _ => None,
        })
    }

    pub fn term(&self, name: &str) -> Option<&'static Term> {
        let of_game = self.ancestor.and_then(|ancestor| self.collection.games.get(ancestor)?.get(name));
        self.pattern.terms.get(name).or(of_game).or(self.collection.terms.get(name))
    }
}

fn meets(game: &Game, needs: &Needs) -> bool {
    let book = game.rulebook();
    needs.has.iter().all(|&feature| has(game, feature))
        && !needs.lacks.iter().any(|&feature| has(game, feature))
        && needs.zones.iter().all(|name| book.equipment.zones.iter().any(|zone| zone.name == *name))
        && needs.kinds.iter().all(|name| book.kinds.iter().any(|kind| kind.name == *name))
        && needs.options.iter().all(|name| book.options.iter().any(|option| option.name == *name))
        && needs.paragraphs.iter().all(|name| has_paragraph(game, name))
}

fn has(game: &Game, feature: Feature) -> bool {
    let equipment = game.equipment();
    match feature {
        Feature::Throw => {
            !game.rules().spends_dice && equipment.dice_of_turn().is_some_and(|dice| dice.outcomes.len() > 1)
        }
        Feature::Route => equipment.routes.iter().any(|route| !route.is_empty()),
        Feature::Grid => equipment.geometry.grid().is_some(),
    }
}

pub(crate) fn has_paragraph(game: &Game, name: &str) -> bool {
    game.rulebook().ruleset.paragraphs.iter().any(|paragraph| paragraph.name.value == name)
}

/// The game's own paragraphs in the order in which they run. House rules are left out, since they may be unticked.
fn own_paragraphs(game: &Game) -> impl Iterator<Item = (usize, &str)> {
    let rules = &game.rulebook().ruleset;
    let own = rules.paragraphs.iter().enumerate().filter(|(_, it)| !rules.layers[it.added_by].is_overlay);
    own.map(|(index, paragraph)| (index, paragraph.name.value.as_str()))
}

pub(crate) fn first_paragraph(game: &Game) -> Option<&str> {
    own_paragraphs(game).next().map(|(_, name)| name)
}

/// Whether the game has a `when stuck` with no condition.
pub(crate) fn has_stuck_rule(game: &Game) -> bool {
    game.rulebook().clauses.iter().any(|clause| {
        matches!(&clause.law, Law::React { event: Event::Stuck, when, .. }
            if is_true(when))
            && own_paragraphs(game).any(|(index, _)| index == clause.paragraph)
    })
}

fn is_true(condition: &Expr) -> bool {
    match condition {
        Expr::And(parts) => parts.iter().all(is_true),
        _ => *condition == Expr::TRUE,
    }
}
