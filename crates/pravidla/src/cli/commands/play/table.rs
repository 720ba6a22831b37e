//! The game on the table: its position, its dice and its bots.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use interpreter::{Action, PlayError, Position, Rng, Stage};
use players::Bot;
use saved::Sitter;

use super::keeper::Keeper;

/// The keeper, as the game and the handler of Ctrl-C share it.
#[derive(Clone)]
pub struct Shared(Arc<Mutex<Keeper>>);

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, Keeper> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Table {
    pub keeper: Shared,
    pub position: Position,
    pub seats: Vec<Sitter>,
    pub typed_dice: bool,
    pub seed: u64,
    /// How many of the actions so far are throws.
    throws: usize,
}

impl Table {
    pub fn new(mut keeper: Keeper) -> Table {
        let (position, saved) = (keeper.saved.position(), &keeper.saved);
        let (seats, typed_dice, seed) = (saved.seats.clone(), saved.typed_dice, saved.seed.unwrap_or(0));
        let throws = count_throws(&saved.actions);
        keeper.is_over = position.to_act().is_none();
        Table { keeper: Shared(Arc::new(Mutex::new(keeper))), position, seats, typed_dice, seed, throws }
    }

    /// Who is to act in `position`.
    pub fn sitter(&self, position: &Position) -> Option<Sitter> {
        position.to_act().map(|player| self.seats[player as usize])
    }

    pub fn play(&mut self, action: Action) -> Result<(), PlayError> {
        self.position = self.position.after(action)?;
        let mut keeper = self.keeper.lock();
        keeper.saved.actions.push(action);
        self.throws += count_throws(&[action]);
        keeper.is_over = self.position.to_act().is_none();
        Ok(())
    }

    /// Goes back to before the last thing that a person chose or typed, and returns that action.
    pub fn undo(&mut self) -> Option<Action> {
        let saved = self.keeper.lock().saved.clone();
        let is_by_person = |(_, position): &(usize, Position)| {
            self.sitter(position) == Some(Sitter::Person)
                && (self.typed_dice || position.stage() != Stage::Throw)
        };
        let (index, position) =
            saved.positions().take(saved.actions.len()).enumerate().filter(is_by_person).last()?;
        let mut keeper = self.keeper.lock();
        keeper.saved.actions.truncate(index);
        self.throws = count_throws(&keeper.saved.actions);
        (keeper.is_over, self.position) = (false, position);
        Some(saved.actions[index])
    }

    /// What `bot` would play, or what the dice show. The nth throw of a game depends on the seed alone, so
    /// neither undoing nor resuming changes anyone's luck.
    pub fn action_of(&self, bot: Bot) -> Option<Action> {
        let count = match self.position.stage() {
            Stage::Throw => 2 * self.throws,
            _ => 2 * self.keeper.lock().saved.actions.len() + 1,
        };
        let mixed = |number: u64| Rng::with_seed(number).u64(..);
        bot.act(&self.position, &mut Rng::with_seed(mixed(mixed(self.seed) ^ count as u64)))
    }
}

fn count_throws(actions: &[Action]) -> usize {
    actions.iter().filter(|action| matches!(action, Action::Roll(_))).count()
}
