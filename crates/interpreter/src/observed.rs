//! Play on the evaluator with an [`Observer`], which `check --deep` is. None of it reads `always`.

use evaluator::Observer;
use game_state::{Action, ActiveRules, Play, State};
use vm::Program;

use crate::position::Traced;
use crate::turn::Turn;
use crate::width::{any_width, map_width, with_width};
use crate::{Game, Position, Setup};

impl<const W: usize> Traced<W> {
    fn observed<'a>(
        &'a mut self,
        rules: &'a ActiveRules,
        observer: &'a dyn Observer,
    ) -> Turn<'a, W, evaluator::Executor<'a, W>> {
        let mut turn = self.turn(rules);
        turn.backend.observer = Some(observer);
        turn
    }
}

/// None if play has met a hole in the rules.
fn unchecked(game: &Game, mut inner: any_width!(Box<Traced>)) -> Option<Position> {
    with_width!(&mut inner, |it| (it.drop_old_choices(), it.play.halt.is_none()).1)
        .then(|| Position { game: game.clone(), inner })
}

impl Game {
    /// Begins the game, or with a setup, the turn of that state.
    pub fn begin_observed(&self, setup: Option<&Setup>, observer: &dyn Observer) -> Option<Position> {
        fn begin<const W: usize>(
            Program { rules, .. }: &Program<W>,
            setup: Option<&Setup>,
            observer: &dyn Observer,
        ) -> Box<Traced<W>> {
            let state = setup.map_or_else(|| State::set_up(rules), |setup| setup.state.resize());
            let mut it = Traced::new(Play::new(rules, &state));
            let mut turn = it.observed(rules, observer);
            if setup.is_some() {
                turn.begin()
            } else {
                turn.begin_game()
            }
            it
        }
        unchecked(self, map_width!(&self.program, |program| begin(program, setup, observer)))
    }
}

impl Position {
    /// The steps of work that the last action took.
    pub fn work(&self) -> u32 {
        with_width!(&self.inner, |it| it.play.fuel.used())
    }

    /// Shows the proposals behind the present choices.
    pub fn show_proposals(&self, observer: &dyn Observer) {
        let rules = self.game.rules();
        with_width!(&mut self.inner.clone(), |it| if let Some((who, found)) = it.proposals(rules) {
            it.observed(rules, observer).backend.adopt(&found, who);
        });
    }

    /// As [`Self::after`], but the trace does not say what allowed the action.
    pub fn after_observed(&self, action: Action, observer: &dyn Observer) -> Option<Position> {
        let (rules, mut next) = (self.game.rules(), self.inner.clone());
        with_width!(&mut next, |it| {
            it.trace.clear();
            match (action, &rules.equipment.dice, it.find(action)) {
                (Action::Roll(outcome), Some(dice), _) => {
                    it.observed(rules, observer).apply_roll(outcome, dice.outcomes.get(outcome)?.sum)
                }
                (_, _, choice) => it.observed(rules, observer).choose(choice?, true),
            }
        });
        unchecked(&self.game, next)
    }
}
