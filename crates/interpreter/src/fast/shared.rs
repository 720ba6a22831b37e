//! Most clauses come out the same for most throws. Plans share them, and so fit the processor's cache.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use rules_check::Law;

type Versions<T> = Vec<(Vec<Law>, Arc<T>)>;

/// What has been made from some laws, by the place for which it was made.
pub(crate) struct Shared<K, T: ?Sized>(Mutex<HashMap<K, Versions<T>>>);

impl<K, T: ?Sized> Default for Shared<K, T> {
    fn default() -> Self {
        Shared(Mutex::default())
    }
}

impl<K: Eq + Hash, T: ?Sized> Shared<K, T> {
    /// What was made for this place from the same laws, or else what `make` gives.
    pub fn get(
        &self,
        place: K,
        laws: Vec<Law>,
        make: impl FnOnce(&[Law]) -> Option<Arc<T>>,
    ) -> Option<Arc<T>> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let versions = all.entry(place).or_default();
        if let Some((_, earlier)) = versions.iter().find(|(its, _)| *its == laws) {
            return Some(earlier.clone());
        }
        let made = make(&laws)?;
        versions.push((laws, made.clone()));
        Some(made)
    }
}
