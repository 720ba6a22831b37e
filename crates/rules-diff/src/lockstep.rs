//! Two games played side by side on the compiled program.

use std::collections::HashMap;

use interpreter::{Action, Playout, Position};
use notation::Notation;

use crate::VisibleState;

pub(crate) struct Lockstep {
    starts: [Playout; 2],
    now: [Playout; 2],
    /// What each side offers now. Lines are made of the first side's actions.
    legal: [Vec<Action>; 2],
    /// The second side's action with the same text, if it has one.
    same: HashMap<Action, Option<Action>>,
    /// Actions played on both sides so far.
    pub spent: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LockstepState {
    Same,
    Diverged,
    /// Both games are over, or the law of both has failed.
    Ended,
}

impl Lockstep {
    pub fn new(starts: &[Position; 2]) -> Lockstep {
        let starts = starts.each_ref().map(Position::playout);
        Lockstep { now: starts.clone(), starts, legal: Default::default(), same: HashMap::new(), spent: 0 }
    }

    /// Plays what `choose` picks among the legal actions until it picks none. Gives the line if the games diverge.
    pub fn play(&mut self, mut choose: impl FnMut(&[Action]) -> Option<Action>) -> Option<Vec<Action>> {
        self.now.iter_mut().zip(&self.starts).for_each(|(now, start)| now.reset(start));
        let (mut line, mut state) = (Vec::new(), self.compare());
        while state == LockstepState::Same
            && let Some(action) = choose(&self.legal[0])
        {
            line.push(action);
            self.spent += 1;
            let theirs = self.translate(action)?;
            state = match (self.now[0].play(action), self.now[1].play(theirs)) {
                (Ok(()), Ok(())) => self.compare(),
                (Err(_), Err(_)) => return None,
                _ => LockstepState::Diverged,
            };
        }
        // The boards may differ even though the legal actions never did.
        let view = |side: usize| self.now[side].position().ok().map(|position| VisibleState::of(&position));
        (state == LockstepState::Diverged || view(0) != view(1)).then_some(line)
    }

    fn translate(&mut self, action: Action) -> Option<Action> {
        let [ours, theirs] = self.starts.each_ref().map(Playout::game);
        *self.same.entry(action).or_insert_with(|| theirs.read_action(&ours.show_action(action)).ok())
    }

    fn compare(&mut self) -> LockstepState {
        self.now.iter().zip(&mut self.legal).for_each(|(now, legal)| now.legal(legal));
        // The same seed must give the same game, in whatever order the compiled program lists actions.
        self.legal.iter_mut().for_each(|legal| legal.sort_unstable());
        let [ours, theirs] = self.now.each_ref().map(|now| now.to_act().map(|it| now.game().player_name(it)));
        let is_alike = ours == theirs
            && self.legal[0].len() == self.legal[1].len()
            && (0..self.legal[0].len()).all(|index| {
                self.translate(self.legal[0][index])
                    .is_some_and(|it| self.legal[1].binary_search(&it).is_ok())
            });
        match (is_alike, self.legal[0].is_empty()) {
            (false, _) => LockstepState::Diverged,
            (true, true) => LockstepState::Ended,
            (true, false) => LockstepState::Same,
        }
    }
}
