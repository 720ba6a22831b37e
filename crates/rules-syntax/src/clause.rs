//! From pest's nodes to clauses and effects.

use diagnostics::Diagnostic;

use crate::expr::{expr, motion, optional, verb};
use crate::grammar::Rule;
use crate::parse_node::{ParseChildren, ParseNode};
use crate::tree::*;

type ParseResult<T> = Result<T, Diagnostic>;

pub(crate) fn clause(ParseNode { rule, span, mut children, .. }: ParseNode) -> ParseResult<ClauseNode> {
    let first = children.next();
    let kind = match rule {
        Rule::allow => ClauseKind::Allow {
            offer: offer(children.next())?,
            when: condition(&mut children)?,
            effects: effects(&mut children)?,
        },
        Rule::forbid => {
            ClauseKind::Forbid { pattern: pattern(children.next())?, when: condition(&mut children)? }
        }
        Rule::prefer => {
            ClauseKind::Prefer { pattern: pattern(children.next())?, when: condition(&mut children)? }
        }
        Rule::promote => ClauseKind::Promote {
            subject: expr(children.next())?,
            kinds: expr(children.second())?,
            when: condition(&mut children)?,
        },
        Rule::reaction => ClauseKind::React {
            event: event(first)?,
            when: condition(&mut children)?,
            effects: effects(&mut children)?,
        },
        Rule::stuck => {
            children.next();
            let when = optional(children.after(Rule::AND))?;
            ClauseKind::React { event: EventNode::Stuck, when, effects: effects(&mut children)? }
        }
        Rule::draw_when => ClauseKind::DrawWhen(expr(children.next().children.second())?),
        Rule::define => {
            ClauseKind::Define { name: children.next().name(), meaning: expr(children.second())? }
        }
        Rule::widen => ClauseKind::Widen { name: children.next().name(), addition: expr(children.second())? },
        Rule::waive => {
            ClauseKind::Waive { paragraph: children.next().name(), when: condition(&mut children)? }
        }
        Rule::remember_positions => {
            ClauseKind::RememberPositions(children.all(Rule::expr).map(expr).collect::<ParseResult<_>>()?)
        }
        Rule::remember => ClauseKind::Remember {
            name: children.next().name(),
            sort: children.second().name(),
            lifetime: match children.after(Rule::PER).map(|node| node.rule) {
                None => Lifetime::Game,
                Some(Rule::TURN) => Lifetime::PerTurn,
                Some(_) => Lifetime::PerPlayer,
            },
            initial: optional(children.after(Rule::FROM))?,
        },
        Rule::always => ClauseKind::Always(expr(children.next())?),
        _ => ClauseKind::Measure {
            name: children.next().name(),
            event: event(children.next())?,
            when: condition(&mut children)?,
            value: optional(children.after(Rule::AS))?,
        },
    };
    Ok(ClauseNode { span, kind })
}

fn condition(children: &mut ParseChildren) -> ParseResult<Option<ExprNode>> {
    optional(children.take(Rule::condition).map(|mut node| node.children.second()))
}

fn pattern(ParseNode { mut children, .. }: ParseNode) -> ParseResult<PatternNode> {
    Ok(PatternNode { verb: verb(children.next().rule), subject: optional(children.take(Rule::selection))? })
}

fn event(ParseNode { mut children, .. }: ParseNode) -> ParseResult<EventNode> {
    let (time, what) = (children.next().rule, children.next());
    Ok(match what.rule {
        Rule::TURN if time == Rule::BEFORE => EventNode::BeforeTurn,
        Rule::TURN => EventNode::AfterTurn,
        Rule::THROW => EventNode::AfterThrow,
        Rule::CAPTURE => EventNode::AfterCapture,
        _ => EventNode::After(pattern(what)?),
    })
}

fn offer(ParseNode { mut children, .. }: ParseNode) -> ParseResult<OfferNode> {
    let verb = children.next().rule;
    if verb == Rule::PASS {
        return Ok(OfferNode::Pass);
    }
    let subject = expr(children.next())?;
    Ok(match children.next().rule {
        Rule::BY => OfferNode::MoveBy(subject, motion(children.next())?),
        Rule::TO => OfferNode::MoveTo(subject, expr(children.next())?),
        Rule::OFF => OfferNode::MoveOff(subject),
        Rule::ON => OfferNode::Place(subject, expr(children.next())?),
        _ => OfferNode::Remove(subject),
    })
}

fn effects(children: &mut ParseChildren) -> ParseResult<Vec<EffectNode>> {
    children.next().children.all(Rule::effect).map(effect).collect()
}

fn effect(ParseNode { span, mut children, .. }: ParseNode) -> ParseResult<EffectNode> {
    let kind = match children.next().rule {
        Rule::SET => EffectKind::Set {
            name: children.next().name(),
            player: optional(children.after(Rule::OF))?,
            value: expr(children.second())?,
        },
        Rule::CAPTURE => {
            let captives = expr(children.next())?;
            let fate = match children.next().rule {
                Rule::TO => Fate::Reserve,
                Rule::IN => Fate::InPlace,
                _ => Fate::Out,
            };
            EffectKind::Capture(captives, fate)
        }
        Rule::SEND => match (expr(children.next())?, children.after(Rule::TO)) {
            (pieces, None) => EffectKind::SendOff(pieces),
            (pieces, Some(place)) if place.rule == Rule::RESERVE => EffectKind::SendToReserve(pieces),
            (pieces, Some(place)) => EffectKind::SendTo(pieces, expr(place)?),
        },
        Rule::RAISE => EffectKind::Raise(expr(children.next())?),
        Rule::CHANGE => EffectKind::Change(expr(children.next())?, expr(children.second())?),
        Rule::ASK => EffectKind::Ask(Box::new(AskNode {
            who: expr(children.next())?,
            offer: offer(children.second())?,
            when: condition(&mut children)?,
            or_pass: children.take(Rule::or_pass).map(or_pass).transpose()?,
        })),
        Rule::RANK => EffectKind::RankBy(expr(children.second())?),
        Rule::THROW => EffectKind::Order(Order::ThrowAgain),
        Rule::PLAY => EffectKind::Order(Order::PlayAgain),
        Rule::CANCEL => EffectKind::Order(Order::CancelThrow),
        Rule::END => EffectKind::Order(Order::EndTurn),
        Rule::FORGET => EffectKind::Order(Order::ForgetPositions),
        Rule::WIN => EffectKind::Order(Order::Win),
        Rule::LOSE => EffectKind::Order(Order::Lose),
        Rule::DRAW => EffectKind::Order(Order::Draw),
        _ => EffectKind::Order(Order::Finish),
    };
    Ok(EffectNode { span, kind })
}

fn or_pass(ParseNode { mut children, .. }: ParseNode) -> ParseResult<Option<ExprNode>> {
    children.second();
    condition(&mut children)
}
