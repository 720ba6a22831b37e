use interpreter::{Action, Playout, RuntimeError, Stage, limits};

// These are fitted to the times of some forty games, which then take from 0.7 to 2 times what they are charged.
/// Copying a state and playing an action, for each 64 cells or pieces.
const ACTION: u64 = 100;
/// A step of [`Playout::effort`]. Wider sets add to it.
const EFFORT: u64 = 5;
/// A step of fuel.
const FUEL: u64 = 5;
/// An action in random play, which copies nothing.
const RANDOM_ACTION: u64 = 70;

/// An amount of work. A unit takes about a nanosecond on a desktop computer, but is counted and never timed, so
/// that every computer does the same work.
#[derive(Clone, Debug)]
pub struct Budget {
    spent: u64,
    total: u64,
}

impl Budget {
    pub fn new(total: u64) -> Budget {
        Budget { spent: 0, total }
    }

    #[inline]
    pub fn spend(&mut self, work: u64) {
        self.spent += work;
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn left(&self) -> u64 {
        self.total.saturating_sub(self.spent)
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent >= self.total
    }

    /// Makes `child` the state after one of the legal actions of `parent`, and pays for it.
    #[inline]
    pub fn play(
        &mut self,
        child: &mut Playout,
        parent: &Playout,
        action: Action,
    ) -> Result<(), RuntimeError> {
        let before = child.effort();
        let played = child.play_from(parent, action);
        self.spent += ACTION * child.words() as u64 + 2 * child.count_choices() as u64;
        self.spent += (EFFORT + child.words().min(6) as u64) * (child.effort() - before)
            + FUEL * u64::from(child.fuel_used());
        self.pay_for_error(played)
    }

    /// Pays for the actions that `play` makes.
    pub fn play_in_place<E>(
        &mut self,
        state: &mut Playout,
        play: impl FnOnce(&mut Playout) -> Result<(), E>,
    ) -> Result<(), E> {
        let (effort, actions) = (state.effort(), state.tally().actions());
        let played = play(state);
        let actions = u64::from(state.tally().actions() - actions);
        let words = state.words() as u64;
        // The effort has the fuel of each action that leads to a choice. For the others, the last stands in.
        let fuel = u64::from(state.fuel_used()) * if state.stage() == Stage::Throw { actions } else { 1 };
        self.spent += ACTION * words + RANDOM_ACTION * actions + FUEL * fuel;
        self.spent += (EFFORT + words.min(6)) * (state.effort() - effort);
        self.pay_for_error(played)
    }

    /// A hole in the rules may have been found only by endless effects or idle turns, which count no fuel.
    #[inline]
    fn pay_for_error<E>(&mut self, played: Result<(), E>) -> Result<(), E> {
        played.inspect_err(|_| self.spent += RANDOM_ACTION * u64::from(limits::IDLE_TURNS))
    }
}
