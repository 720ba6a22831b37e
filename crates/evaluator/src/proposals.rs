//! Finds the legal actions, one at a time: propose, forbid, prefer, and offer a pass.

use core_board::{Bits, CellSet, Kind, PieceSet, Player, Register};
use diagnostics::Span;
use game_state::{Action, ActionKind, ActiveRules, Bindings, Frame, Restriction, Site, Spend};
use rules_ir::{Ask, AskThrow, ClauseId, Effect, Expr, Offer, Reach, Slot, Spanned, Verb};

use crate::{Choice, Evaluator};

/// What became of a proposed action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Legal,
    /// This part of the proposing clause's own condition fails.
    Unmet(Span),
    Forbidden(ClauseId),
    /// This `prefer` leaves only other actions.
    Displaced(ClauseId),
}

#[derive(Clone, Debug)]
pub struct Proposal<const W: usize> {
    pub action: Action,
    pub choice: Choice<W>,
    pub promoted_by: Option<ClauseId>,
    pub status: Status,
}

#[derive(Clone, Debug, Default)]
pub struct Proposals<const W: usize> {
    /// Sorted by action.
    pub all: Vec<Proposal<W>>,
    /// The waivers that lifted something.
    pub waivers: Vec<ClauseId>,
    /// The clause that was being read when the fuel ran out.
    pub(crate) exhausted_by: Option<ClauseId>,
}

impl<const W: usize> Proposals<W> {
    pub fn legal(&self) -> impl Iterator<Item = &Proposal<W>> {
        self.all.iter().filter(|proposal| proposal.status == Status::Legal)
    }
}

impl<const W: usize> Evaluator<'_, W> {
    /// What the `allow` clauses propose to the player whose turn it is.
    pub fn proposals(&self, rules: &ActiveRules) -> Proposals<W> {
        let (turn, bindings) = (self.state.turn, Bindings::new(self.state.turn, self.state.throw));
        let mut found = self.offered(rules, turn, &self.spends());
        let passes: Vec<_> = rules.allows.iter().filter(|allow| allow.offer.verb == Verb::Pass).collect();
        let left: Vec<_> =
            found.legal().take_while(|_| !passes.is_empty()).map(|proposal| proposal.choice).collect();
        for allow in passes {
            let pass = Choice::pass(turn, Spend::free(self.state.throw), allow.clause, false);
            Evaluator { choices: &left, ..*self }.weigh(
                rules,
                &allow.offer.conditions,
                pass,
                None,
                &bindings,
                &mut found,
            );
        }
        self.sort_out(rules, &mut found);
        found
    }

    /// The ways to pay for the next action.
    pub(crate) fn spends(&self) -> Vec<Spend> {
        match self.equipment.dice.as_ref().filter(|dice| dice.hands.len() > 1) {
            Some(dice) => dice.hands[usize::from(self.state.hand)].spends.clone(),
            None => vec![Spend::free(self.state.throw)],
        }
    }

    /// All that is proposed to a player but a pass, with what `forbid` and `prefer` make of it.
    pub(crate) fn offered(&self, rules: &ActiveRules, player: Player, spends: &[Spend]) -> Proposals<W> {
        let mut found = Proposals::default();
        for allow in rules.allows.iter().filter(|allow| allow.offer.verb != Verb::Pass) {
            for &spend in spends {
                let blank = Choice::pass(player, spend, allow.clause, false);
                self.propose(rules, &allow.offer, blank, &Bindings::spending(player, spend), &mut found);
            }
        }
        self.prefer(rules, &mut found);
        found
    }

    /// Who throws for an `ask`, the index of the variable that is set, and the cells among which the throw picks.
    pub fn asked_throw(
        &self,
        ask: &AskThrow,
        bindings: &Bindings<W>,
    ) -> Option<(Player, usize, Option<CellSet<W>>)> {
        let who = Player::decode(self.value(&ask.who, bindings))?;
        let variable = ask.first + if ask.is_per_player { who.index() } else { 0 };
        Some((who, variable, ask.among.as_ref().map(|cells| self.set(cells, bindings).cast())))
    }

    /// As [`Self::asked_throw`], if a suspended frame waits for a throw.
    pub fn open_throw(
        &self,
        rules: &ActiveRules,
        frame: &Frame<W>,
    ) -> Option<(Player, usize, Option<CellSet<W>>)> {
        let Site { clause, effect } = frame.at?;
        let Effect::AskThrow(ask) = rules.laws[clause].effects().get(effect)? else { return None };
        self.asked_throw(ask, &frame.bindings)
    }

    /// Who answers an `ask` that is read with `bindings`, and the answers.
    pub fn answers(
        &self,
        rules: &ActiveRules,
        ask: &Ask,
        clause: ClauseId,
        bindings: &Bindings<W>,
    ) -> Option<(Player, Proposals<W>)> {
        let (mut found, who) = (Proposals::default(), Player::decode(self.value(&ask.who, bindings))?);
        let pass = Choice::pass(who, Spend::free(self.state.throw), clause, true);
        self.propose(rules, &ask.offer, pass, bindings, &mut found);
        self.prefer(rules, &mut found);
        if found.legal().next().is_some() && self.holds(&ask.may_pass, bindings) {
            self.weigh(rules, &[], pass, None, bindings, &mut found);
        }
        self.sort_out(rules, &mut found);
        Some((who, found))
    }

    /// As [`Self::answers`], if a suspended frame waits at an `ask`.
    pub fn open_question(&self, rules: &ActiveRules, frame: &Frame<W>) -> Option<(Player, Proposals<W>)> {
        let Site { clause, effect } = frame.at?;
        let Effect::Ask(ask) = rules.laws[clause].effects().get(effect)? else { return None };
        self.answers(rules, ask, clause, &frame.bindings)
    }

    /// Visits each action of `pieces` that an offer reaches, before its condition is read. `blank` has the actor
    /// and the clause.
    pub(crate) fn each_reached(
        &self,
        offer: &Offer,
        pieces: PieceSet<W>,
        blank: Choice<W>,
        outer: &Bindings<W>,
        visit: &mut dyn FnMut(Choice<W>, &Bindings<W>),
    ) {
        let (board, kind) = (self.board(), ActionKind::of(offer));
        if !kind.has_piece() {
            return self.each_option(&offer.reach, blank, outer, &mut |choice| {
                visit(choice, &choice.bind(*outer, board))
            });
        }
        let mut left = pieces
            & match kind {
                ActionKind::Place => board.pieces(Register::WAITING),
                _ if offer.from_below => board.pieces(Register::STANDING),
                _ => board.pieces(Register::STANDING) - board.pieces(Register::COVERED),
            };
        while let Some(piece) = left.pop_lowest().filter(|_| self.fuel.spend(4)) {
            if kind == ActionKind::Place {
                // Waiting pieces that look alike are one choice.
                left = left - board.alike(board.piece(piece));
            }
            let (origin, mut picked) = (board.cell(piece), *outer);
            picked.bind_piece(Some(piece), board);
            let mut arrive = |target, passed| {
                let choice = Choice { kind, piece: Some(piece), target, passed, ..blank };
                visit(choice, &choice.bind(picked, board));
            };
            match (&offer.reach, origin) {
                (Reach::By(legs), Some(origin)) => {
                    let colour = Some(board.piece(piece).colour);
                    self.walk(legs, origin, colour, &picked, &mut |target, passed| {
                        arrive(Some(target), passed)
                    });
                }
                (Reach::To(cells), _) => {
                    let targets =
                        self.set(cells, &picked).cast().into_iter().map(Some).filter(|&to| to != origin);
                    targets.take_while(|_| self.fuel.spend(4)).for_each(|target| arrive(target, Bits::EMPTY));
                }
                (Reach::Nowhere | Reach::By(_) | Reach::Options(_), _) => {
                    arrive(origin.filter(|_| kind.has_target()), Bits::EMPTY)
                }
            }
        }
    }

    fn each_option(
        &self,
        reach: &Reach,
        blank: Choice<W>,
        outer: &Bindings<W>,
        visit: &mut dyn FnMut(Choice<W>),
    ) {
        match reach {
            Reach::To(cells) => {
                (self.set(cells, outer).cast().into_iter().take_while(|_| self.fuel.spend(4))).for_each(
                    |cell| visit(Choice { kind: ActionKind::ChooseCell, target: Some(cell), ..blank }),
                )
            }
            Reach::Options(options) => {
                (options.iter().filter(|(_, is_offered)| self.holds(is_offered, outer)))
                    .for_each(|&(chosen, _)| visit(Choice { kind: ActionKind::Choose(chosen), ..blank }))
            }
            Reach::By(_) | Reach::Nowhere => {}
        }
    }

    /// Whether a `forbid` or `prefer` speaks of the action that is bound; the waiver, if one lifts it.
    pub(crate) fn applies(
        &self,
        restriction: &Restriction,
        kind: ActionKind,
        bindings: &Bindings<W>,
    ) -> Result<bool, ClauseId> {
        if !restriction.verb.covers(kind.verb())
            || !self.holds_in(restriction.clause, &restriction.when, bindings)
        {
            return Ok(false);
        }
        let waiver = restriction.waivers.iter().find(|(waiver, when)| self.holds_in(*waiver, when, bindings));
        waiver.map_or(Ok(true), |(waiver, _)| Err(*waiver))
    }

    fn propose(
        &self,
        rules: &ActiveRules,
        offer: &Offer,
        blank: Choice<W>,
        outer: &Bindings<W>,
        found: &mut Proposals<W>,
    ) {
        let pieces = self.set(&offer.subject, outer).cast();
        self.each_reached(offer, pieces, blank, outer, &mut |choice, bindings| {
            let own = self.bindings_of_actor(&choice);
            let mut promotions = rules.promotions.iter().filter(|_| choice.kind == ActionKind::Move);
            self.fuel.attribute_to(blank.clause);
            let Some(promotion) = promotions.find(|it| self.holds_in(it.clause, &it.when, &own)) else {
                return self.weigh(rules, &offer.conditions, choice, None, bindings, found);
            };
            for kind in promotion.kinds.iter().map(|kind| self.value(kind, &own)).collect::<Bits<1>>() {
                let choice =
                    Choice { promotion: Kind::decode(kind).filter(|_| kind != own[Slot::KIND]), ..choice };
                self.weigh(rules, &offer.conditions, choice, Some(promotion.clause), bindings, found);
            }
        });
        self.note_exhaustion(blank.clause, found);
    }

    /// An answer is offered from the asker's side, but promoted, forbidden and preferred from the actor's.
    pub(crate) fn bindings_of_actor(&self, choice: &Choice<W>) -> Bindings<W> {
        choice.bind(Bindings::spending(choice.actor, choice.spend), self.board())
    }

    fn note_exhaustion(&self, clause: ClauseId, found: &mut Proposals<W>) {
        if self.fuel.is_spent() {
            self.fuel.attribute_to(clause);
            found.exhausted_by.get_or_insert(clause);
        }
    }

    /// Whether a restriction applies to a choice. A waiver that lifts it is noted.
    fn restricts(&self, restriction: &Restriction, choice: &Choice<W>, found: &mut Proposals<W>) -> bool {
        let trying = Evaluator { tried: Some(choice), ..*self };
        let applies = trying.applies(restriction, choice.kind, &self.bindings_of_actor(choice));
        found.waivers.extend(applies.err().filter(|waiver| !found.waivers.contains(waiver)));
        self.note_exhaustion(restriction.clause, found);
        applies == Ok(true)
    }

    /// Adds a proposal, with what its own conditions and the `forbid` clauses make of it.
    fn weigh(
        &self,
        rules: &ActiveRules,
        conditions: &[Spanned<Expr>],
        choice: Choice<W>,
        promoted_by: Option<ClauseId>,
        bindings: &Bindings<W>,
        found: &mut Proposals<W>,
    ) {
        self.fuel.spend(4 * W as u32);
        let trying = Evaluator { tried: Some(&choice), ..*self };
        let unmet = conditions.iter().find(|condition| !trying.holds(&condition.value, bindings));
        self.note_exhaustion(choice.clause, found);
        let status = unmet.map(|condition| Status::Unmet(condition.span)).unwrap_or_else(|| {
            let forbid = rules.forbids.iter().find(|forbid| self.restricts(forbid, &choice, found));
            forbid.map_or(Status::Legal, |forbid| Status::Forbidden(forbid.clause))
        });
        found.all.push(Proposal { action: choice.action(self.board()), choice, promoted_by, status });
    }

    fn prefer(&self, rules: &ActiveRules, found: &mut Proposals<W>) {
        for prefer in &rules.prefers {
            let legal: Vec<usize> =
                (0..found.all.len()).filter(|&index| found.all[index].status == Status::Legal).collect();
            // An action that it does not speak of has no score, which is less than any.
            let score = |&index: &usize| {
                let choice = found.all[index].choice;
                let (trying, bindings) =
                    (Evaluator { tried: Some(&choice), ..*self }, self.bindings_of_actor(&choice));
                let applies = self.restricts(prefer, &choice, found);
                let score = applies.then(|| prefer.most.as_ref().map_or(0, |it| trying.value(it, &bindings)));
                self.fuel.attribute_to(prefer.clause);
                score
            };
            let scores: Vec<_> = legal.iter().map(score).collect();
            let best = scores.iter().max();
            for (index, _) in legal.into_iter().zip(&scores).filter(|&(_, score)| Some(score) != best) {
                found.all[index].status = Status::Displaced(prefer.clause);
            }
        }
    }
}
