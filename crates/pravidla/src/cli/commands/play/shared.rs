use std::sync::{Mutex, MutexGuard, PoisonError};

use session::Session;

use super::autosave::Autosave;

/// What the main loop shares with the handler of Ctrl-C. Whoever needs both locks takes the session's first.
pub struct SharedGame {
    session: Mutex<Session>,
    autosave: Mutex<Autosave>,
}

impl SharedGame {
    pub fn new(session: Session, autosave: Autosave) -> SharedGame {
        SharedGame { session: Mutex::new(session), autosave: Mutex::new(autosave) }
    }

    pub fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `save` with both locked.
    pub fn with_autosave<T>(&self, save: impl FnOnce(&mut Autosave, &Session) -> T) -> T {
        let session = self.session();
        save(&mut self.autosave.lock().unwrap_or_else(PoisonError::into_inner), &session)
    }
}
