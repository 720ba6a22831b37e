//! `can`, written out as the conditions of every clause that it tries.

use bytecode::Field;
use core_board::Player;
use game_state::ActionKind;
use rules_ir::{Can, Slot};
use terms::{Class, Op, Places, Term};

use crate::{Environment, Offered, Translator};

/// A way to pay for an action: when it is there, its `throw`, and how many dice it takes.
type Price<'a> = (Term<'a>, Term<'a>, u8);

impl<'a> Translator<'_, 'a> {
    pub(crate) fn can(&self, can: &Can, outer: &Environment<'a>) -> Result<Term<'a>, &'static str> {
        let (t, equipment) = (self.terms, &self.terms.rules.equipment);
        let prices = if can.spends {
            self.prices(outer)
        } else {
            vec![(t.truth(true), self.value(&can.throw, outer), 0)]
        };
        let (who, to, mut ways) =
            (self.set(&can.who, outer), can.to.as_ref().map(|to| self.set(to, outer)), Vec::new());
        for player in equipment.each_player() {
            // A neutral piece would be moved by the player whose turn it is.
            let has_turn = t.equal(t.make(Op::Load(Field::Turn), &[]), t.constant(player));
            for (owner, applies) in [(Some(player), t.truth(true)), (None::<Player>, has_turn)] {
                let colours = equipment.colours.iter().filter(|&&it| equipment.owner(it) == owner);
                let who = t.intersection([
                    who,
                    t.pieces(Class { colours: colours.map(|it| 1 << it.index()).sum(), ..t.anything() }),
                ]);
                if who == t.empty() {
                    continue;
                }
                let own = Environment { next: outer.next, ..self.environment(player) };
                let (mut legal, mut duties) = (self.tried(can, who, &own, &prices)?, Vec::new());
                if can.legally {
                    duties = self.duties(&mut self.tried(can, t.pieces(t.anything()), &own, &prices)?)?;
                }
                for (offered, is_legal) in legal.iter_mut().filter(|(it, _)| can.verb.covers(it.kind.verb()))
                {
                    let arrives = to.map_or(t.truth(true), |to| t.member(offered.env[Slot::TARGET], to));
                    let tried = outer.with_action_of(&offered.env).with_price_of(&offered.env);
                    let obeys = t.rules.prefers.iter().zip(&duties).map(|(prefer, &is_possible)| {
                        t.or([t.not(is_possible), self.applies(prefer, offered)])
                    });
                    let condition = t.and(
                        [arrives, *is_legal, self.condition(&can.condition, &tried)].into_iter().chain(obeys),
                    );
                    ways.push(t.and([applies, self.exists(offered, condition)]));
                }
            }
        }
        Ok(t.or(ways))
    }

    /// The actions of some pieces, each with the condition on which `allow` and `forbid` let it be.
    fn tried(
        &self,
        can: &Can,
        who: Term<'a>,
        own: &Environment<'a>,
        prices: &[Price<'a>],
    ) -> Result<Vec<(Offered<'a>, Term<'a>)>, &'static str> {
        let (t, rules, mut all) = (self.terms, self.terms.rules, Vec::new());
        let mut restrictions = rules.forbids.iter().chain(&rules.prefers);
        if can.legally
            && (restrictions.any(|it| it.looks_ahead) || rules.allows.iter().any(|it| it.looks_ahead))
        {
            return Err("it asks what is legal, and that takes a look ahead");
        }
        let is_tried = |verb| if can.legally { verb != rules_ir::Verb::Pass } else { can.verb.covers(verb) };
        for allow in rules.allows.iter().filter(|allow| !allow.looks_ahead && is_tried(allow.offer.verb)) {
            for &(is_there, throw, count) in prices {
                let own = own.with(Slot::THROW, throw).with(Slot::SPENT, t.constant(i32::from(count)));
                if allow.offer.from_below && self.may_move_covered(&allow.offer, who, &own) != t.truth(false)
                {
                    return Err("it tries a move of a covered piece");
                }
                let offers = self.offers((allow.clause, &allow.offer), who, &own, &own, true)?;
                all.extend(
                    offers
                        .into_iter()
                        .map(|it| (t.and([is_there, self.is_legal(&it, false)]), it))
                        .map(|(a, b)| (b, a)),
                );
            }
        }
        Ok(all)
    }

    /// For each `prefer`, whether it applies to an action that the earlier ones have left.
    fn duties(&self, left: &mut [(Offered<'a>, Term<'a>)]) -> Result<Vec<Term<'a>>, &'static str> {
        let t = self.terms;
        let duty = |prefer: &game_state::Restriction| {
            if prefer.most.is_some() {
                return Err("it asks what is legal, and that depends on the most of something");
            }
            let is_possible = t.or(left
                .iter()
                .map(|(it, is_left)| self.exists(it, t.and([*is_left, self.applies(prefer, it)]))));
            for (offered, is_left) in left.iter_mut() {
                *is_left = t.and([*is_left, t.or([t.not(is_possible), self.applies(prefer, offered)])]);
            }
            Ok(is_possible)
        };
        t.rules.prefers.iter().map(duty).collect()
    }

    /// Whether any of the actions meets a condition.
    pub fn exists(&self, offered: &Offered<'a>, condition: Term<'a>) -> Term<'a> {
        let t = self.terms;
        if offered.kind.is_single() {
            return condition;
        }
        let has_one = t.any(self.members(offered, condition));
        match offered.source.op {
            Op::Var(origin) if offered.kind == ActionKind::Move => {
                t.any(t.filter(t.tops(Class::of(offered.piece, Places::TOP)), origin, has_one))
            }
            _ => has_one,
        }
    }

    /// The ways to spend the dice that are left. Where those are not known, each way comes with its condition.
    fn prices(&self, env: &Environment<'a>) -> Vec<Price<'a>> {
        let (t, hands) = (self.terms, self.terms.rules.equipment.dice.iter().flat_map(|dice| &dice.hands));
        let possible = hands
            .clone()
            .enumerate()
            .filter(|&(index, _)| env.hand.is_none_or(|it| usize::from(it) == index));
        let all: std::collections::BTreeSet<_> =
            possible.flat_map(|(_, hand)| &hand.spends).map(|it| (it.count, it.throw)).collect();
        let price = |(count, throw)| {
            let has_it = |hand: &game_state::Hand| {
                hand.spends.iter().any(|it| (it.count, it.throw) == (count, throw)).into()
            };
            let is_there = if env.hand.is_some() {
                t.truth(true)
            } else {
                t.equal(self.of_hand(&has_it), t.constant(1))
            };
            (is_there, t.constant(throw), count)
        };
        all.into_iter().map(price).collect()
    }

    /// A number that depends on the dice that are left.
    pub(crate) fn of_hand(&self, number: &dyn Fn(&game_state::Hand) -> i32) -> Term<'a> {
        let (t, hands) = (self.terms, self.terms.rules.equipment.dice.iter().flat_map(|dice| &dice.hands));
        t.make(
            Op::Lookup(t.tables.lookup([0].into_iter().chain(hands.map(number)))),
            &[t.make(Op::Load(Field::Hand), &[])],
        )
    }
}
