//! A piece that comes to rest on another, in a game that has no rule for piles.

use core_board::{Cell, Location, NOTHING};
use diagnostics::{Code, Diagnostic};
use interpreter::{ActionKind, Game, Moment, Position, Stage, TraceEvent};
use notation::Notation;
use rules_ir::{ClauseId, Effect, Event, Expr, Law, Node, Relation, SetExpr, Slot, Verb};

use super::command::Line;
use crate::conditions::{condition_of, conjuncts, is_occupant, is_subject, said_of_occupant};
use crate::context::LintContext;
use crate::piles;

/// A clause that looks at what a piece lands on. Where it lets a landing pass, the author has thought of that case.
struct LandingRule {
    clause: ClauseId,
    verb: Verb,
    is_allow: bool,
    /// What it says of the piece that acts.
    subject: Expr,
    /// Whether the occupant is one of those that it looks for.
    occupant: Expr,
}

pub(super) struct Landings<'a> {
    context: &'a LintContext<'a>,
    is_wanted: bool,
    rules: Vec<LandingRule>,
    /// The action that is being played, if no rule speaks of its landing.
    unruled: Option<(ClauseId, Cell)>,
    /// A clause that would have spoken of it, were it not about another piece or another sort of action.
    near_miss: Option<ClauseId>,
    /// The shortest line to a pile that an action makes, and to one that an effect makes.
    pub found: [Option<(Diagnostic, Line)>; 2],
}

impl<'a> Landings<'a> {
    pub fn new(context: &'a LintContext<'a>, known: &[Diagnostic]) -> Self {
        let is_known = known
            .iter()
            .any(|it| matches!(it.code, Code::UnruledLanding | Code::UnruledPile | Code::TargetHoldsMover));
        Landings {
            context,
            is_wanted: !is_known && !piles::are_ruled(context),
            rules: Vec::new(),
            unruled: None,
            near_miss: None,
            found: [None, None],
        }
    }

    pub fn prepare(&mut self, game: &Game) {
        self.rules = game
            .rules()
            .laws
            .iter()
            .enumerate()
            .filter_map(|(clause, law)| landing_rule(clause, law))
            .collect();
    }

    pub fn chosen(&mut self, kind: ActionKind, clause: ClauseId, moment: &dyn Moment) {
        let holds = |condition: &Expr| moment.value(condition) != 0;
        let is_ruled = |rule: &LandingRule| {
            rule.verb.covers(kind.verb())
                && (!rule.is_allow || rule.clause == clause)
                && holds(&rule.subject)
                && holds(&rule.occupant)
        };
        let lands = self.is_wanted
            && Verb::Play.covers(kind.verb())
            && moment.value(&Expr::Slot(Slot::OCCUPANT)) != NOTHING;
        let target = Cell::decode(moment.value(&Expr::Slot(Slot::TARGET)));
        self.unruled =
            target.filter(|_| lands && !self.rules.iter().any(is_ruled)).map(|cell| (clause, cell));
        let near = self
            .rules
            .iter()
            .filter(|rule| self.unruled.is_some() && !rule.is_allow && holds(&rule.occupant));
        self.near_miss = near.map(|rule| rule.clause).next();
    }

    pub fn step(&mut self, after: &Position, line: &dyn Fn() -> Line) {
        let (game, context, landed) = (after.game(), self.context, self.unruled.take());
        let looks_first = |clause: ClauseId| {
            game.law(clause).contains(&|it| matches!(it, Node::Set(SetExpr::Occupied | SetExpr::Holding(_))))
        };
        let sent = after.trace().iter().filter_map(|entry| match entry.event {
            TraceEvent::Sent { to: Location::On(cell), .. } if !looks_first(entry.clause) => {
                Some((entry.clause, cell))
            }
            _ => None,
        });
        let is_at_rest = self.is_wanted && after.stage() != Stage::Over && after.asked_by().is_none();
        for (clause, cell) in landed
            .into_iter()
            .chain(sent)
            .filter(|it| is_at_rest && context.owns(context.book.clauses[it.0].span))
        {
            let found = &mut self.found[usize::from(landed != Some((clause, cell)))];
            let [.., below, top] = after.stack(cell)[..] else { continue };
            // A piece at the end of its route has nowhere to go anyway.
            if game.equipment().route(below.colour).last() == Some(&cell)
                || found.as_ref().is_some_and(|it| it.1.actions.len() <= line().actions.len())
            {
                continue;
            }
            let [lower, upper] = [below, top].map(|it| game.equipment().owner(it.colour));
            let (whom, help) = match lower {
                None => ("a neutral piece", "to keep off, add `forbid play when target holds neutral`"),
                _ if lower == upper => {
                    ("one of its own side", "to keep off, add `forbid play when target holds own`")
                }
                _ => (
                    "another player's",
                    "to capture, add `after play when occupant is enemy do capture occupant`",
                ),
            };
            let message = format!(
                "by this clause a piece comes to stand on {whom}, and no paragraph says what happens then"
            );
            let example = format!(
                "here {} covers {} on {}",
                game.piece_name(top),
                game.piece_name(below),
                game.cell_name(cell)
            );
            let warning = Diagnostic::warning(Code::UnruledPile, context.book.clauses[clause].span, message);
            let near = self.near_miss.map(|it| context.book.clauses[it].span);
            let warning = near.into_iter().fold(warning, |it, span| {
                it.label(
                    span,
                    "this is about other pieces, or another sort of action; `play` is a move or a placing",
                )
            });
            *found = Some((warning.help(help).help(piles::HOW_TO_RULE).help(example), line()));
        }
    }
}

fn landing_rule(clause: ClauseId, law: &Law) -> Option<LandingRule> {
    let only_counts = law.effects().iter().all(|it| {
        matches!(
            it,
            Effect::Set(..)
                | Effect::Measure(..)
                | Effect::Order(
                    rules_ir::Order::ThrowAgain
                        | rules_ir::Order::PlayAgain
                        | rules_ir::Order::ForgetPositions
                )
        )
    });
    let verb = match law {
        Law::Allow(offer, _) => offer.verb,
        Law::Forbid(filter) => filter.verb,
        Law::React { event: Event::After(verb), .. } if !only_counts => *verb,
        Law::React { event: Event::AfterArrival, .. } if !only_counts => Verb::Play,
        _ => return None,
    };
    let (condition, is_allow, mut tests) = (condition_of(law)?, matches!(law, Law::Allow(..)), Vec::new());
    Node::Expr(&condition).each_descendant(&mut |node| match node {
        // An `allow` that asks for an enemy on the target still has to say what becomes of it.
        Node::Expr(test) if said_of_occupant(test).is_some() => tests.push(match is_allow {
            true => Expr::And(vec![
                test.clone(),
                Expr::Slot(Slot::OCCUPANT).among(SetExpr::related(Relation::Enemy)).negated(),
            ]),
            false => test.clone(),
        }),
        Node::Expr(Expr::Compare(_, piece, _)) if is_occupant(piece) => tests.push(Expr::TRUE),
        Node::Set(SetExpr::Occupied) if !is_allow => tests.push(Expr::TRUE),
        _ => {}
    });
    let subject = Expr::And(conjuncts(&condition).into_iter().filter(|it| is_subject(it)).cloned().collect());
    (!tests.is_empty()).then_some(LandingRule { clause, verb, is_allow, subject, occupant: Expr::Or(tests) })
}
