//! Who is to act, or how the game has ended.

use i18n::tr;
use interpreter::{Position, Stage};

use crate::Words;
use crate::words::sentence;

impl Words {
    /// Who is to do what, or how the game has ended.
    pub fn status(&self, position: &Position) -> String {
        let Some(player) = position.to_act() else { return self.result(&position.places()) };
        let (language, player) = (self.language, self.player(player));
        let asking =
            position.asked_by().map(|clause| self.cite(self.game.rulebook().clauses[clause].paragraph));
        sentence(&match (position.stage(), asking, position.throw()) {
            (Stage::Throw, ..) => tr!(language, "status-throw", player = player),
            (_, Some(cited), _) => tr!(language, "status-choose", player = player, paragraph = cited),
            (.., Some(_)) if self.game.rules().spends_dice => {
                let left = position.dice().into_iter().filter(|&(_, is_left)| is_left);
                let left = left.map(|(face, _)| self.face(face)).collect::<Vec<_>>().join(", ");
                match left.is_empty() {
                    true => tr!(language, "status-play", player = player),
                    false => tr!(language, "status-play-dice", player = player, dice = left),
                }
            }
            (.., Some(throw)) => {
                tr!(language, "status-play-throw", player = player, throw = self.throw(throw))
            }
            _ => tr!(language, "status-play", player = player),
        })
    }

    /// The end of a game, from each player's place.
    pub fn result(&self, places: &[u8]) -> String {
        let language = self.language;
        let sharing = |place| {
            let players = self.game.equipment().each_player().zip(places).filter(|&(_, &its)| its == place);
            let names = players.map(|(player, _)| self.player(player));
            names.reduce(|first, last| self.joined(vec![first, last])).unwrap_or_default()
        };
        let last = places.iter().copied().max().unwrap_or(1);
        match (last, places.iter().filter(|&&place| place == 1).count()) {
            (1, 2..) if self.game.equipment().teams > 1 => tr!(language, "status-draw"),
            (_, 0) => tr!(language, "status-no-winner"),
            (..=2, count) => tr!(language, "status-winners", players = sharing(1), count = count),
            _ => {
                let taken = (1..=last).filter(|place| places.contains(place));
                let each: Vec<_> = taken.map(|place| format!("{place}. {}", sharing(place))).collect();
                tr!(language, "status-places", places = each.join(", "))
            }
        }
    }
}
