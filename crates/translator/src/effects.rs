//! The clauses that react to an event, as conditions and commands.

use bytecode::{Command, LoopKind};
use core_board::{Kind, NOTHING, Piece, Player};
use game_state::{ActionKind, Site};
use rules_ir::{ClauseId, Dependencies, Destination, Effect, Event, Fate, Law, Loop, Order, Slot, Type};
use terms::{Class, Op, Places, Term, TermType};

use crate::{Environment, Inputs, Offered, Translator};

#[derive(Clone, PartialEq)]
pub struct Reaction<'a> {
    pub clause: ClauseId,
    pub when: Term<'a>,
    pub steps: Vec<EffectStep<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct EffectStep<'a> {
    pub command: Command,
    pub site: Site,
    pub set: Term<'a>,
    pub values: [Term<'a>; 2],
    /// With what the clauses that it sets off write.
    pub writes: Dependencies,
    /// Whether the later effects may not run.
    pub may_stop: bool,
}

impl<'a> Translator<'_, 'a> {
    /// A step that reads nothing and writes nothing.
    pub fn step(&self, command: Command, site: Site) -> EffectStep<'a> {
        let (set, values) = (self.terms.empty(), [self.terms.constant(0); 2]);
        EffectStep { command, site, set, values, writes: Dependencies::NONE, may_stop: false }
    }

    /// The effects of one clause from `first` on, and then some clauses, each under its condition.
    pub fn reactions(
        &self,
        first: Option<Site>,
        clauses: &[ClauseId],
        mut env: Environment<'a>,
    ) -> Vec<Reaction<'a>> {
        let (t, mut reactions) = (self.terms, Vec::new());
        for (index, from) in
            first.into_iter().chain(clauses.iter().map(|&clause| Site { clause, effect: 0 })).enumerate()
        {
            t.clause.set(from.clause);
            let law = &t.rules.laws[from.clause];
            let when = match law {
                Law::React { when, .. } if index > 0 || first.is_none() => self.condition(when, &env),
                _ => t.truth(true),
            };
            let effects =
                law.effects().iter().enumerate().skip(from.effect).filter(|_| when != t.truth(false));
            let steps: Vec<_> =
                effects.flat_map(|(effect, it)| self.effect(it, Site { effect, ..from }, &mut env)).collect();
            // A `when stuck` with nothing to do still keeps the later ones from running.
            let matters = !steps.is_empty()
                || when != t.truth(false) && matches!(law, Law::React { event: Event::Stuck, .. });
            reactions.extend(matters.then_some(Reaction { clause: from.clause, when, steps }));
        }
        reactions
    }

    /// All that follows once the piece of an action has moved. There is no answer if that needs to know the path, and
    /// the ends of the action do not decide it.
    pub fn reactions_to(
        &self,
        offered: &Offered<'a>,
        promotion: Option<Kind>,
        is_answer: bool,
    ) -> Option<Vec<Reaction<'a>>> {
        let (t, rules, kind) = (self.terms, self.terms.rules, offered.kind);
        let given = |var, is_given: bool| if is_given { t.var(var) } else { t.constant(NOTHING) };
        let looks = Piece { kind: promotion.unwrap_or(offered.piece.kind), ..offered.piece };
        let places =
            if matches!(kind, ActionKind::Move | ActionKind::Place) { Places::STANDING } else { Places::OUT };
        let words = [
            t.known(Class::of(looks, places), given(Inputs::PIECE, kind.has_piece())),
            given(Inputs::ORIGIN, kind.has_piece() && kind != ActionKind::Place),
            given(Inputs::TARGET, kind.has_target()),
            given(Inputs::OCCUPANT, kind.has_target()),
            offered.env[Slot::KIND],
        ];
        let ends = [(Inputs::SOURCE, Inputs::ORIGIN), (Inputs::MEMBER, Inputs::TARGET)];
        let passed = offered
            .passed()
            .map(|passed| ends.into_iter().fold(passed, |it, (old, new)| t.substitute(it, old, t.var(new))));
        let env = Environment { passed: passed.unwrap_or(t.var(Inputs::PASSED)), ..offered.env.paid() };
        let env = Slot::OF_ACTION.into_iter().zip(words).fold(env, |env, (slot, word)| env.with(slot, word));
        let own = Site { clause: offered.clause, effect: 0 };
        let mut reactions =
            self.reactions((!is_answer).then_some(own), rules.reactions(Event::After(kind.verb())), env);
        // `after capture` and an open question get `passed` from this routine.
        let is_read_later = rules.reacts_to_paths && rules.has_effect(Effect::asks)
            || rules
                .reactions(Event::AfterCapture)
                .iter()
                .any(|&clause| rules.laws[clause].reads().meets(Dependencies::PASSED));
        if is_read_later {
            let step = EffectStep { set: passed?, ..self.step(Command::SetPassed, own) };
            reactions.insert(0, Reaction { clause: own.clause, when: t.truth(true), steps: vec![step] });
        }
        let is_unknown = reactions.iter().flat_map(Reaction::terms).any(|term| term.mentions(Inputs::PASSED));
        (!is_unknown).then_some(reactions)
    }

    fn effect(&self, effect: &Effect, site: Site, env: &mut Environment<'a>) -> Vec<EffectStep<'a>> {
        let (t, rules) = (self.terms, self.terms.rules);
        let (value, set) = (|it| self.value(it, env), |it| self.set(it, env));
        let (set_off, clause) = (|| rules.set_off_by(effect), rules.laws[site.clause].effects());
        let plain = |command| EffectStep { writes: effect.writes(), ..self.step(command, site) };
        let with = |command, set, value| EffectStep { set, values: [value, t.constant(0)], ..plain(command) };
        let (none, zero, standing) = (t.empty(), t.constant(0), t.pieces_at(Places::STANDING));
        let chained = |step: EffectStep<'a>| {
            let writes = set_off().fold(step.writes, |all, effect| all | effect.writes());
            EffectStep { writes, may_stop: writes.meets(Dependencies::TURN), ..step }
        };
        let mut steps = Vec::new();
        let last = match effect {
            Effect::Set(first, keeper, to) => {
                let is_piece = rules.variables.of_pieces.contains(first);
                let to = if is_piece {
                    t.branch(t.member(value(to), standing), value(to), t.constant(NOTHING))
                } else {
                    value(to)
                };
                EffectStep { values: [to, value(keeper)], ..plain(Command::Set(*first)) }
            }
            Effect::SetMembers(index, members) => {
                let allowed = rules.variables.sets_of_pieces.contains(index).then_some(standing);
                with(
                    Command::SetMembers(*index),
                    t.intersection(allowed.into_iter().chain([set(members)])),
                    zero,
                )
            }
            Effect::SetThrow(to) => with(Command::SetThrow, none, value(to)),
            Effect::Capture(_, Fate::InPlace) if set_off().next().is_none() => return steps,
            Effect::Capture(pieces, fate) => {
                let writes = if *fate == Fate::InPlace { Dependencies::NONE } else { effect.writes() };
                chained(EffectStep { writes, ..with(Command::Capture(*fate), set(pieces), zero) })
            }
            Effect::Send(pieces, Destination::Cell(cell)) => {
                chained(with(Command::SendTo, set(pieces), value(cell)))
            }
            Effect::Send(pieces, Destination::Reserve) => {
                with(Command::SendOff(Fate::Reserve), set(pieces), zero)
            }
            Effect::Send(pieces, Destination::NamedReserve(index)) => {
                with(Command::SendOff(Fate::NamedReserve(*index)), set(pieces), zero)
            }
            Effect::Send(pieces, Destination::Out) => with(Command::SendOff(Fate::Out), set(pieces), zero),
            Effect::SetOfPieces(number, pieces, to) => {
                with(Command::SetOfPieces(*number), set(pieces), value(to))
            }
            Effect::AskThrow(_) => EffectStep { may_stop: true, ..plain(Command::AskThrow) },
            Effect::GiveTurn(to) => EffectStep { may_stop: true, ..with(Command::GiveTurn, none, value(to)) },
            Effect::Loop(kind) => {
                if clause[site.effect..].iter().any(|it| rules.may_ask(it)) {
                    t.give_up("a loop may have to wait for a player");
                }
                return vec![self.begin_loop(kind, site, env)];
            }
            Effect::Send(pieces, Destination::Top) => with(Command::Raise, set(pieces), zero),
            Effect::ChangeKind(pieces, kind) => with(Command::ChangeKind, set(pieces), value(kind)),
            Effect::ChangeColour(pieces, colour) => with(Command::ChangeColour, set(pieces), value(colour)),
            Effect::Ask(ask) => EffectStep { may_stop: true, ..with(Command::Ask, none, value(&ask.who)) },
            Effect::RankBy(score) => {
                let score_of = |player: Player| self.value(score, &self.environment(player));
                steps.extend(
                    rules
                        .equipment
                        .each_player()
                        .map(|player| with(Command::Score(player), none, score_of(player))),
                );
                EffectStep { may_stop: true, ..plain(Command::Rank) }
            }
            Effect::Measure(index, None) => plain(Command::Count(*index)),
            Effect::Measure(index, Some(highest)) => with(Command::Highest(*index), none, value(highest)),
            Effect::Order(order) => {
                let may_stop =
                    !matches!(order, Order::ThrowAgain | Order::PlayAgain | Order::ForgetPositions);
                EffectStep { may_stop, ..plain(Command::Order(*order)) }
            }
        };
        if let (Op::Known(class), &[piece]) = env[Slot::PIECE].parts()
            && last.writes.meets(Dependencies::BOARD)
        {
            let effects = || std::iter::once(effect).chain(set_off());
            let changes = [
                effects().any(|it| matches!(it, Effect::ChangeColour(..))),
                effects().any(|it| matches!(it, Effect::ChangeKind(..))),
            ];
            *env = env.with(Slot::PIECE, t.known(self.lasting(class, changes), piece));
        }
        steps.push(last);
        steps
    }

    /// It counts as writing everything, since its body may run any number of times.
    fn begin_loop(&self, kind: &Loop, site: Site, env: &mut Environment<'a>) -> EffectStep<'a> {
        let (t, earlier) = (self.terms, &self.terms.rules.laws[site.clause].effects()[..site.effect]);
        let level =
            earlier.iter().filter(|it| matches!(it, Effect::Loop(outer) if outer.slot().is_some())).count()
                as u8;
        if let (Op::Known(class), &[piece]) = env[Slot::PIECE].parts() {
            *env = env.with(Slot::PIECE, t.known(self.lasting(class, self.looks_change), piece));
        }
        let (loop_kind, ty, set, value) = match kind {
            Loop::Each(_, Type::Piece, these) => {
                (LoopKind::Pieces, TermType::Piece, self.set(these, env), t.constant(0))
            }
            Loop::Each(_, _, these) => (LoopKind::Cells, TermType::Cell, self.set(these, env), t.constant(0)),
            Loop::Players(_, bits) => (LoopKind::Players, TermType::Number, t.empty(), self.value(bits, env)),
            Loop::Times(_, times) => (LoopKind::Times, TermType::Number, t.empty(), self.value(times, env)),
            Loop::While(condition) => {
                (LoopKind::While, TermType::Number, t.empty(), self.condition(condition, env))
            }
        };
        if let Some(slot) = kind.slot() {
            *env = env.with(slot, t.make(Op::Current(level, ty), &[]));
        }
        let (command, values) = (Command::Loop(loop_kind), [value, t.constant(i32::from(level))]);
        EffectStep { command, site, set, values, writes: Dependencies::STATE, may_stop: true }
    }
}

impl<'a> Reaction<'a> {
    pub fn terms(&self) -> impl Iterator<Item = Term<'a>> + '_ {
        std::iter::once(self.when)
            .chain(self.steps.iter().flat_map(|step| [step.set, step.values[0], step.values[1]]))
    }
}
