//! Gives each game its model: from memory, from a store, or by learning it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use heuristic::{Learnt, Model, Training};
use interpreter::Game;

use crate::{Bot, BuiltInBot};

/// So many games' models are kept in memory: one for each variant of a playtest, and some.
const KEPT: usize = 32;

/// Keeps what was learnt from one run to the next. It may lose or damage anything.
pub trait ModelStore: Send + Sync {
    fn load(&self, key: u64) -> Option<Vec<u8>>;
    fn save(&self, key: u64, bytes: &[u8]);
}

/// A model follows from the rules and the [`Training`] alone, so a store only ever saves time.
#[derive(Default)]
pub struct Models {
    store: Option<Arc<dyn ModelStore>>,
    /// The last used is last.
    recent: Mutex<Vec<Arc<LazyModel>>>,
}

/// A model that is learnt when it is first needed.
pub(crate) struct LazyModel {
    game: Game,
    key: u64,
    training: Training,
    store: Option<Arc<dyn ModelStore>>,
    /// A game that cannot start has none.
    model: OnceLock<Option<Arc<Model>>>,
}

impl Models {
    pub fn new(store: Option<Arc<dyn ModelStore>>) -> Models {
        Models { store, recent: Mutex::default() }
    }

    /// A bot for a game. It learns the game at its first choice, unless that has been done.
    pub fn bot(&self, level: BuiltInBot, game: &Game, training: Training) -> Bot {
        Bot { level, model: self.lazy(game, training) }
    }

    /// A game's model, now. `progress` is called after each generation, if it has to be learnt.
    pub fn model(&self, game: &Game, training: Training, progress: &dyn Fn()) -> Option<Arc<Model>> {
        self.lazy(game, training).get_with(progress).cloned()
    }

    pub fn is_stored(&self, game: &Game, training: Training) -> bool {
        self.lazy(game, training).stored().is_some()
    }

    fn lazy(&self, game: &Game, training: Training) -> Arc<LazyModel> {
        let key = key(game, training);
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let found = match recent.iter().position(|it| it.key == key) {
            Some(index) => recent.remove(index),
            None => Arc::new(LazyModel {
                game: game.clone(),
                key,
                training,
                store: self.store.clone(),
                model: OnceLock::new(),
            }),
        };
        let surplus = (recent.len() + 1).saturating_sub(KEPT);
        recent.drain(..surplus);
        recent.push(found.clone());
        found
    }
}

impl LazyModel {
    pub fn get(&self) -> Option<&Model> {
        self.get_with(&|| {}).map(|model| &**model)
    }

    fn stored(&self) -> Option<Learnt> {
        decode(self.key, &self.store.as_ref()?.load(self.key)?)
    }

    fn get_with(&self, progress: &dyn Fn()) -> Option<&Arc<Model>> {
        let find = || {
            let start = self.game.start().ok()?.playout();
            let restored = self.stored().and_then(|learnt| Model::restore(&start, learnt));
            Some(Arc::new(restored.unwrap_or_else(|| {
                let model = heuristic::learn(&start, self.training, progress);
                self.store.iter().for_each(|store| store.save(self.key, &encode(self.key, model.learnt())));
                model
            })))
        };
        self.model.get_or_init(find).as_ref()
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A hash of all that a model depends on. The texts are left out.
fn key(game: &Game, training: Training) -> u64 {
    let (rules, equipment) = (game.rules(), game.equipment());
    let interpreter::Equipment {
        geometry,
        players,
        teams,
        kinds,
        first,
        colours,
        owners,
        facing,
        zones,
        routes,
        route_numbers: _,
        route_end,
        links,
        dice,
        pieces,
    } = equipment;
    let board =
        (geometry.grid(), geometry.is_hexagonal(), geometry.cells(), geometry.tracks(), geometry.lines());
    let sides = (players, teams, kinds, first, colours, owners, facing);
    let declared: Vec<_> =
        rules.book.variables.iter().map(|it| (it.ty, it.lifetime, it.is_set, it.index)).collect();
    let law = (&rules.laws, &rules.waivers, &rules.options, &rules.variables, declared);
    hash((training, format!("{:?}", (board, sides, (zones, routes, route_end, links, dice, pieces), law))))
}

/// Words of four bytes, and then a checksum of them and the key.
fn encode(key: u64, learnt: &Learnt) -> Vec<u8> {
    let Learnt { weights, policy, games, decided, foresight } = learnt;
    let words = [*games, *decided, foresight.to_bits(), weights.len() as u32]
        .into_iter()
        .chain(weights.iter().chain(policy).flatten().map(|it| it.to_bits()));
    let mut bytes: Vec<_> = words.flat_map(u32::to_le_bytes).collect();
    bytes.extend(hash((key, &bytes[..])).to_le_bytes());
    bytes
}

fn decode(key: u64, bytes: &[u8]) -> Option<Learnt> {
    let (body, _) =
        bytes.split_last_chunk().filter(|&(body, sum)| hash((key, body)) == u64::from_le_bytes(*sum))?;
    let words: Vec<_> = body.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let (&[games, decided, foresight, count], weights) = words.split_first_chunk()?;
    let mut pairs = weights.as_chunks::<2>().0.iter().map(|pair| pair.map(f32::from_bits));
    let weights = pairs.by_ref().take(count as usize).collect();
    Some(Learnt { weights, policy: pairs.collect(), games, decided, foresight: f32::from_bits(foresight) })
}
