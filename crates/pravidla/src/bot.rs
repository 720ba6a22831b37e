use bots::{Chooser, Decision};
use interpreter::Action;
use notation::Notation;

use crate::{Game, Position};

/// A player of one's own, for a [`Playtest`](crate::Playtest). One bot plays many games at once.
///
/// ```
/// use pravidla::{Bot, Position, Rules};
///
/// /// Wins at once if it can, and otherwise plays anything.
/// struct Opportunist;
///
/// impl Bot for Opportunist {
///     fn choose(&self, position: &Position, luck: u64) -> String {
///         let (me, legal) = (position.to_act().unwrap(), position.legal());
///         let wins = |action: &&String| {
///             let mut next = position.clone();
///             next.play(action).is_ok() && next.result().is_some_and(|places| places[me] == 1)
///         };
///         legal.iter().find(wins).unwrap_or(&legal[(luck % legal.len() as u64) as usize]).clone()
///     }
/// }
///
/// let game = Rules::named("animal-chess").set("size", 6).load()?;
/// let report = game.playtest(30).seat("red", Opportunist).run()?;
/// assert!(report.wins("red") > report.wins("blue"));
/// # Ok::<(), pravidla::Error>(())
/// ```
pub trait Bot: Send + Sync + 'static {
    /// One of the position's legal actions. It is asked only when there are two or more, and never for a throw.
    /// `luck` is a random number that follows from the playtest's seed.
    fn choose(&self, position: &Position, luck: u64) -> String;
}

pub(crate) struct BotAdapter<B> {
    pub bot: B,
    pub game: Game,
}

impl<B: Bot> Chooser for BotAdapter<B> {
    fn name(&self) -> &str {
        std::any::type_name::<B>()
    }

    fn choose(&self, decision: Decision) -> Action {
        let position =
            decision.state.position().ok().map(|position| Position::new(self.game.clone(), position));
        let text = position.map(|position| self.bot.choose(&position, decision.rng.u64(..)));
        // No throw is legal at a choice, so the playtest reports an answer that cannot be read as an illegal one.
        text.and_then(|text| self.game.inner().read_action(&text).ok()).unwrap_or(Action::Roll(0))
    }
}
