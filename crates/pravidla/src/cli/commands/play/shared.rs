//! The game and its file, and when the one is written to the other.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use interpreter::{Action, PlayError};
use session::{Controller, Session, Step};

use super::autosave::Autosave;
use crate::streams::tell;

/// Bots may act faster than a disk can write, and each save writes the whole game. So among their actions, a save
/// is followed by a pause this many times as long as it took.
const PAUSE_FACTOR: u32 = 10;
const MAX_PAUSE: Duration = Duration::from_millis(500);
/// How often a thread looks for actions that came during such a pause.
const CATCH_UP: Duration = Duration::from_millis(50);

/// What the main loop shares with the handler of Ctrl-C and the thread that catches up with the bots. Whoever needs
/// both locks takes the session's first.
pub struct SharedGame {
    session: Mutex<Session>,
    saving: Mutex<Saving>,
}

struct Saving {
    autosave: Autosave,
    /// Whether the game has changed since it was last saved.
    is_behind: bool,
    pause_ends: Instant,
}

impl Saving {
    fn catch_up(&mut self, session: &Session, may_wait: bool) {
        let began = Instant::now();
        if self.is_behind && (!may_wait || began >= self.pause_ends) {
            self.autosave.update(session).into_iter().for_each(tell);
            (self.is_behind, self.pause_ends) =
                (false, Instant::now() + MAX_PAUSE.min(began.elapsed() * PAUSE_FACTOR));
        }
    }
}

impl SharedGame {
    pub fn new(session: Session, autosave: Autosave) -> SharedGame {
        let saving = Saving { autosave, is_behind: false, pause_ends: Instant::now() };
        SharedGame { session: Mutex::new(session), saving: Mutex::new(saving) }
    }

    /// For reading. Changes go through [`Self::play`] and [`Self::undo`], which save them.
    pub fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn saving(&self) -> MutexGuard<'_, Saving> {
        self.saving.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn play(&self, action: Action) -> Result<Step, PlayError> {
        let mut session = self.session();
        let step = session.play(action)?;
        let is_bot = |controller| matches!(controller, Some(Controller::Bot(_)));
        let is_between_bots =
            is_bot(Some(session.controller(step.player()))) && is_bot(session.controller_to_act());
        self.changed(&session, is_between_bots);
        Ok(step)
    }

    pub fn undo(&self) -> Option<Action> {
        let mut session = self.session();
        session.undo().inspect(|_| self.changed(&session, false))
    }

    fn changed(&self, session: &Session, may_wait: bool) {
        let mut saving = self.saving();
        saving.is_behind = true;
        saving.catch_up(session, may_wait);
    }

    /// Starts the thread that saves a bot's action while the next bot thinks.
    pub fn keep_up_with_bots(self: Arc<Self>) -> std::io::Result<()> {
        let watch = move || {
            loop {
                std::thread::sleep(CATCH_UP);
                let session = self.session();
                self.saving().catch_up(&session, true);
            }
        };
        std::thread::Builder::new().spawn(watch).map(drop)
    }

    /// Runs `save` with both locked.
    pub fn with_autosave<T>(&self, save: impl FnOnce(&mut Autosave, &Session) -> T) -> T {
        let session = self.session();
        save(&mut self.saving().autosave, &session)
    }

    /// Saves for the last time, and runs `then` before anything else can be played or written.
    pub fn leave<T>(&self, then: impl FnOnce(Result<Option<String>, String>) -> T) -> T {
        let (session, mut saving) = (self.session(), self.saving());
        saving.is_behind = false;
        then(saving.autosave.save_on_exit(&session))
    }
}
