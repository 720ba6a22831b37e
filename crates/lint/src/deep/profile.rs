//! What each of the file's clauses was seen to do.

use std::collections::{BTreeMap, BTreeSet};

use core_board::Colour;
use interpreter::{Game, Moment, Proposed, Site, Status};
use rules_ir::{ClauseId, Effect, Expr, Law, Lifted, Node, SetExpr, Verb};

use super::probe::{Counter, Folded, Probe, Sample};
use crate::conditions::condition_of;
use crate::context::{LintContext, acts};

/// Each part of a clause is kept with a copy of its own parts, so a larger clause is not looked into.
const MAX_PARTS: usize = 2_000;
/// An effect that has changed the state so often is watched no longer.
pub(super) const MANY_CHANGES: u32 = 100;

pub(super) struct ClauseProfile<'a> {
    pub law: &'a Law,
    pub condition: Probe,
    pub effects: Vec<EffectProfile>,
    /// How often it allowed an action, spoke of one, or ran.
    pub uses: Counter,
    /// The actions that an `allow` has put to its condition.
    pub proposals: Counter,
    /// The clauses that forbade what an `allow` allowed.
    pub forbidden_by: BTreeSet<ClauseId>,
    /// An earlier `allow` that allowed the same action.
    pub repeats: Option<ClauseId>,
    /// How often each earlier clause stopped the event while this one's condition held.
    pub stopped_by: BTreeMap<ClauseId, u32>,
    /// Whether the options that are being played switch it off.
    is_off: bool,
}

pub(super) struct EffectProfile {
    /// Its outermost phrases, in the order of [`Effect::each_phrase`].
    pub phrases: Vec<Probe>,
    pub runs: Counter,
    pub changes: u32,
    /// Of the pieces that it is to remember or to set a value for, those off the board.
    off_board: Option<Folded>,
    pub runs_off_board: u32,
}

pub(super) struct Profile<'a> {
    pub clauses: BTreeMap<ClauseId, ClauseProfile<'a>>,
    /// Those that play under the present options.
    sides: Vec<Colour>,
}

impl EffectProfile {
    fn new(context: &LintContext, effect: &Effect) -> EffectProfile {
        let mut phrases = Vec::new();
        if !effect.asks() {
            effect.each_phrase(&mut |phrase| phrases.push(Probe::new(phrase, false)));
        }
        let holds_pieces = |is_set: bool, index: usize| {
            let mut variables = context.book.variables.iter();
            variables.any(|it| it.ty == rules_ir::Type::Piece && (it.is_set, it.index) == (is_set, index))
        };
        let pieces = match effect {
            Effect::Set(index, _, piece) if holds_pieces(false, *index) => {
                Some(SetExpr::Only(Box::new(piece.clone())))
            }
            Effect::SetMembers(index, pieces) if holds_pieces(true, *index) => Some(pieces.clone()),
            Effect::SetOfPieces(_, pieces, _) => Some(pieces.clone()),
            _ => None,
        };
        let off_board = pieces.map(|it| Folded::new(Node::Set(&it.except(SetExpr::Standing))));
        EffectProfile { phrases, runs: Counter::default(), changes: 0, off_board, runs_off_board: 0 }
    }
}

impl<'a> Profile<'a> {
    pub fn new(context: &LintContext<'a>) -> Self {
        let profile = |law: &'a Law| {
            let mut size = 0;
            law.each_phrase(&mut |phrase| size += phrase.size());
            let condition = condition_of(law).filter(|_| acts(law) && size <= MAX_PARTS)?;
            let (uses, proposals, forbidden_by, repeats, stopped_by, is_off) = Default::default();
            let effects = law.effects().iter().map(|effect| EffectProfile::new(context, effect)).collect();
            let condition = Probe::new(Node::Expr(&condition), true);
            (!matches!(law, Law::Waive { lifted: Lifted::Reactions(_), .. })).then_some(ClauseProfile {
                law,
                condition,
                effects,
                uses,
                proposals,
                forbidden_by,
                repeats,
                stopped_by,
                is_off,
            })
        };
        let own = context.own_clauses_by_id().filter(|_| context.is_unrestricted());
        Profile {
            clauses: own.filter_map(|(id, it)| Some((id, profile(&it.law)?))).collect(),
            sides: Vec::new(),
        }
    }

    pub fn prepare(&mut self, game: &Game) {
        self.sides = game.equipment().players.iter().map(|side| side.colours[0]).collect();
        for (&id, clause) in &mut self.clauses {
            clause.is_off = game.law(id).is_idle();
            clause.condition.prepare(game, &self.sides);
            for effect in &mut clause.effects {
                effect.phrases.iter_mut().for_each(|phrase| phrase.prepare(game, &self.sides));
                effect.off_board.iter_mut().for_each(|phrase| phrase.prepare(game));
            }
        }
    }

    /// Whether more play under the present options may tell more.
    pub fn is_open(&self) -> bool {
        let is_idle = |(effect, seen): (&Effect, &EffectProfile)| {
            seen.changes == 0 && !matches!(effect, Effect::Order(_) | Effect::Loop(_) | Effect::RankBy(_))
        };
        self.clauses.values().any(|it| {
            it.is_open(&self.sides) || !it.is_off && it.law.effects().iter().zip(&it.effects).any(is_idle)
        })
    }

    pub fn proposed(&mut self, action: Proposed, moment: &dyn Moment, sample: Sample) {
        let sides = &self.sides;
        for (&id, clause) in self.clauses.iter_mut().filter(|(_, it)| it.is_open(sides)) {
            let verb = match clause.law {
                Law::Allow(offer, _) if id == action.clause && !action.is_answer => offer.verb,
                Law::Forbid(filter) | Law::Prefer(filter) => filter.verb,
                Law::Promote { .. } => Verb::Move,
                Law::Waive { .. } => action.kind.verb(),
                _ => continue,
            };
            if !verb.covers(action.kind.verb()) {
                continue;
            }
            clause.proposals.add(sample);
            match (clause.condition.read(moment, sample, sides) != 0, clause.law, action.status) {
                (false, ..) => {}
                (true, Law::Allow(..), Status::Forbidden(forbid)) => _ = clause.forbidden_by.insert(forbid),
                (true, Law::Allow(..), _) if action.repeats.is_some() => clause.repeats = action.repeats,
                (true, ..) => clause.uses.add(sample),
            }
        }
    }

    pub fn event(&mut self, id: ClauseId, stopped_by: Option<ClauseId>, moment: &dyn Moment, sample: Sample) {
        let Some(clause) = self.clauses.get_mut(&id).filter(|it| it.is_open(&self.sides)) else { return };
        match (clause.condition.read(moment, sample, &self.sides) != 0, stopped_by) {
            (false, _) => {}
            (true, Some(earlier)) => *clause.stopped_by.entry(earlier).or_default() += 1,
            (true, None) => clause.uses.add(sample),
        }
    }

    pub fn effect(&mut self, site: Site, moment: &dyn Moment, sample: Sample) -> bool {
        let Some(effect) = self.clauses.get_mut(&site.clause).map(|it| &mut it.effects[site.effect]) else {
            return false;
        };
        if effect.changes == 0 {
            effect.runs.add(sample);
            effect.phrases.iter_mut().for_each(|phrase| _ = phrase.read(moment, sample, &self.sides));
            effect.runs_off_board +=
                u32::from(effect.off_board.as_ref().is_some_and(|it| it.read(moment) > 0));
        }
        effect.changes < MANY_CHANGES
    }

    pub fn effect_done(&mut self, site: Site, has_changed_state: bool) {
        if let Some(clause) = self.clauses.get_mut(&site.clause) {
            clause.effects[site.effect].changes += u32::from(has_changed_state);
        }
    }

    /// How often the file's effects have changed the variable that a phrase reads.
    pub fn changes_to(&self, variable: Node) -> u32 {
        let all = self.clauses.values().flat_map(|it| it.law.effects().iter().zip(&it.effects));
        let writes = |effect: &Effect| match (effect, variable) {
            (Effect::Set(set, ..), Node::Expr(Expr::Variable(read) | Expr::PlayerVariable(read, _)))
            | (Effect::SetMembers(set, _), Node::Set(SetExpr::Variable(read))) => set == read,
            _ => false,
        };
        all.filter(|(effect, _)| writes(effect)).map(|(_, seen)| seen.changes).sum()
    }
}

impl ClauseProfile<'_> {
    fn is_open(&self, sides: &[Colour]) -> bool {
        !self.is_off && (!self.uses.has_each(sides) || self.condition.is_open())
    }
}
