//! Three ways to play a game: every state near the start, quick random games, and a few watched ones.

use interpreter::{Action, Fault, Game, PlayError, Playout, Position, Rng, Stage};

use super::Played;
use super::explore::{Aim, Budget, Map, PLAIN, explore, has_always, is_same};
use super::idle::Idle;

/// Actions after which a random game is looked at more closely.
pub(super) const LONGEST_GAME: u32 = 10_000;

#[derive(Clone)]
pub(super) enum Flaw {
    Fault(Fault),
    /// No end can be reached, only so many states.
    Trap {
        states: usize,
    },
}

impl Flaw {
    pub fn is_like(&self, other: &Flaw) -> bool {
        match (self, other) {
            (Flaw::Fault(one), Flaw::Fault(other)) => is_same(one, other),
            (Flaw::Trap { .. }, Flaw::Trap { .. }) => true,
            _ => false,
        }
    }
}

pub(super) struct Hole {
    pub flaw: Flaw,
    pub game: Game,
    /// Where the line begins, unless that is the set-up.
    pub from: Option<Position>,
    pub line: Vec<Action>,
}

pub(super) struct Search {
    pub rng: Rng,
    pub idle: Idle,
    /// One of each sort.
    pub holes: Vec<Hole>,
    pub played: Played,
}

impl Search {
    pub fn play(&mut self, game: &Game, budget: u64) {
        self.played.variations += 1;
        let start = match game.start() {
            Ok(start) => start,
            Err(fault) => return self.note(Flaw::Fault(fault), game, None, Vec::new()),
        };
        let (fast, mut budget) = (start.playout(), Budget(budget));
        let map = self.with_share(&mut budget, 4, |_, share| explore(&fast, Aim::Everything, share));
        let is_complete = map.is_complete;
        self.note_all(map, game, None, &[]);
        self.with_share(&mut budget, 3, |search, share| {
            // The first is watched in any case, so that the plain path has its say.
            let mut is_worth_it = true;
            while is_worth_it && share.spend(PLAIN) {
                search.watched_game(&start, share);
                is_worth_it = search.idle.has_any() || has_always(&fast) && !is_complete;
            }
        });
        self.played.exhausted += usize::from(is_complete);
        let mut playout = fast.clone();
        while !is_complete && budget.spend(1) {
            playout.reset(&fast);
            self.quick_game(&mut playout, &mut budget);
        }
    }

    pub fn play_on_from(&mut self, scene: &Position, budget: u64) {
        let map = explore(&scene.playout(), Aim::Everything, &mut Budget(budget));
        self.note_all(map, scene.game(), Some(scene), &[]);
    }

    /// Lends one of so many parts of the budget, and takes back what is not spent.
    fn with_share<T>(
        &mut self,
        budget: &mut Budget,
        parts: u64,
        work: impl FnOnce(&mut Self, &mut Budget) -> T,
    ) -> T {
        let mut share = Budget(budget.0 / parts);
        budget.0 -= share.0;
        let result = work(self, &mut share);
        budget.0 += share.0;
        result
    }

    fn quick_game(&mut self, playout: &mut Playout, budget: &mut Budget) {
        let mut line = Vec::new();
        let outcome = playout.play_out_noting(&mut self.rng, LONGEST_GAME, &mut line);
        budget.spend(line.len() as u64);
        self.count_game(&line);
        if let Err(fault) = outcome {
            self.note(Flaw::Fault(fault), playout.game(), None, line);
        } else if playout.stage() != Stage::Over {
            let map = self.with_share(budget, 2, |_, share| explore(playout, Aim::FirstWayOut, share));
            self.played.unfinished += u64::from(map.trap().is_none());
            self.note_all(map, playout.game(), None, &line);
        }
    }

    /// A game on the plain path, which tries each `always` and tells which clauses take effect.
    fn watched_game(&mut self, start: &Position, budget: &mut Budget) {
        let (mut position, mut line) = (start.clone(), Vec::new());
        self.idle.note(&position);
        while position.stage() != Stage::Over && line.len() < LONGEST_GAME as usize && budget.spend(PLAIN) {
            let legal = position.legal();
            let Some(&action) = legal.get(self.rng.u32(0..legal.len().max(1) as u32) as usize) else { break };
            line.push(action);
            match position.after(action) {
                Ok(next) => position = next,
                Err(PlayError::Illegal) => break,
                Err(PlayError::Fault(fault)) => {
                    self.note(Flaw::Fault(fault), start.game(), None, line.clone());
                    break;
                }
            }
            self.idle.note(&position);
        }
        self.count_game(&line);
    }

    fn count_game(&mut self, line: &[Action]) {
        self.played.games += 1;
        self.played.actions += line.len() as u64;
    }

    fn note_all(&mut self, map: Map, game: &Game, from: Option<&Position>, before: &[Action]) {
        let trap = map.trap().map(|(line, states)| (Flaw::Trap { states }, line));
        for (flaw, line) in map.faults.into_iter().map(|(fault, line)| (Flaw::Fault(fault), line)).chain(trap)
        {
            self.note(flaw, game, from, [before, &line].concat());
        }
    }

    /// Of two lines to one hole, that under the earlier options is kept, and then the shorter.
    fn note(&mut self, flaw: Flaw, game: &Game, from: Option<&Position>, line: Vec<Action>) {
        let hole = Hole { flaw, game: game.clone(), from: from.cloned(), line };
        match self.holes.iter_mut().find(|known| known.flaw.is_like(&hole.flaw)) {
            None => self.holes.push(hole),
            Some(known)
                if from.is_none()
                    && known.game.options() == game.options()
                    && hole.line.len() < known.line.len() =>
            {
                *known = hole
            }
            Some(_) => {}
        }
    }
}
