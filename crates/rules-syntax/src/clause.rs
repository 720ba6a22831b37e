//! From pest's nodes to clauses and effects.

use diagnostics::Diagnostic;

use crate::expr::{expr, motion, optional, verb};
use crate::grammar::Rule;
use crate::parts::{Part, Parts};
use crate::tree::*;

type Read<T> = Result<T, Diagnostic>;

pub(crate) fn clause(Part { rule, span, mut parts, .. }: Part) -> Read<Clause> {
    let first = parts.next();
    let kind = match rule {
        Rule::allow => ClauseKind::Allow {
            offer: offer(parts.next())?,
            when: condition(&mut parts)?,
            effects: effects(&mut parts)?,
        },
        Rule::forbid => ClauseKind::Forbid { pattern: pattern(parts.next())?, when: condition(&mut parts)? },
        Rule::prefer => ClauseKind::Prefer { pattern: pattern(parts.next())?, when: condition(&mut parts)? },
        Rule::promote => ClauseKind::Promote {
            subject: expr(parts.next())?,
            kinds: expr(parts.second())?,
            when: condition(&mut parts)?,
        },
        Rule::reaction => ClauseKind::React {
            event: event(first)?,
            when: condition(&mut parts)?,
            effects: effects(&mut parts)?,
        },
        Rule::stuck => {
            parts.next();
            let when = optional(parts.after(Rule::AND))?;
            ClauseKind::React { event: Event::Stuck, when, effects: effects(&mut parts)? }
        }
        Rule::draw_when => ClauseKind::DrawWhen(expr(parts.next().parts.second())?),
        Rule::define => ClauseKind::Define { name: parts.next().name(), meaning: expr(parts.second())? },
        Rule::widen => ClauseKind::Widen { name: parts.next().name(), addition: expr(parts.second())? },
        Rule::waive => ClauseKind::Waive { paragraph: parts.next().name(), when: condition(&mut parts)? },
        Rule::remember_positions => {
            ClauseKind::RememberPositions(parts.all(Rule::expr).map(expr).collect::<Read<_>>()?)
        }
        Rule::remember => ClauseKind::Remember {
            name: parts.next().name(),
            sort: parts.second().name(),
            lifetime: match parts.after(Rule::PER).map(|part| part.rule) {
                None => Lifetime::Game,
                Some(Rule::TURN) => Lifetime::PerTurn,
                Some(_) => Lifetime::PerPlayer,
            },
            initial: optional(parts.after(Rule::FROM))?,
        },
        Rule::always => ClauseKind::Always(expr(parts.next())?),
        _ => ClauseKind::Measure {
            name: parts.next().name(),
            event: event(parts.next())?,
            when: condition(&mut parts)?,
            value: optional(parts.after(Rule::AS))?,
        },
    };
    Ok(Clause { span, kind })
}

fn condition(parts: &mut Parts) -> Read<Option<Expr>> {
    optional(parts.take(Rule::condition).map(|mut part| part.parts.second()))
}

fn pattern(Part { mut parts, .. }: Part) -> Read<Pattern> {
    Ok(Pattern { verb: verb(parts.next().rule), subject: optional(parts.take(Rule::selection))? })
}

fn event(Part { mut parts, .. }: Part) -> Read<Event> {
    let (time, what) = (parts.next().rule, parts.next());
    Ok(match what.rule {
        Rule::TURN if time == Rule::BEFORE => Event::BeforeTurn,
        Rule::TURN => Event::AfterTurn,
        Rule::THROW => Event::AfterThrow,
        Rule::CAPTURE => Event::AfterCapture,
        _ => Event::After(pattern(what)?),
    })
}

fn offer(Part { mut parts, .. }: Part) -> Read<Offer> {
    let verb = parts.next().rule;
    if verb == Rule::PASS {
        return Ok(Offer::Pass);
    }
    let subject = expr(parts.next())?;
    Ok(match parts.next().rule {
        Rule::BY => Offer::MoveBy(subject, motion(parts.next())?),
        Rule::TO => Offer::MoveTo(subject, expr(parts.next())?),
        Rule::OFF => Offer::MoveOff(subject),
        Rule::ON => Offer::Place(subject, expr(parts.next())?),
        _ => Offer::Remove(subject),
    })
}

fn effects(parts: &mut Parts) -> Read<Vec<Effect>> {
    parts.next().parts.all(Rule::effect).map(effect).collect()
}

fn effect(Part { span, mut parts, .. }: Part) -> Read<Effect> {
    let kind = match parts.next().rule {
        Rule::SET => EffectKind::Set {
            name: parts.next().name(),
            player: optional(parts.after(Rule::OF))?,
            value: expr(parts.second())?,
        },
        Rule::CAPTURE => {
            let captives = expr(parts.next())?;
            let fate = match parts.next().rule {
                Rule::TO => Fate::Reserve,
                Rule::IN => Fate::InPlace,
                _ => Fate::Out,
            };
            EffectKind::Capture(captives, fate)
        }
        Rule::SEND => match (expr(parts.next())?, parts.after(Rule::TO)) {
            (pieces, None) => EffectKind::SendOff(pieces),
            (pieces, Some(place)) if place.rule == Rule::RESERVE => EffectKind::SendToReserve(pieces),
            (pieces, Some(place)) => EffectKind::SendTo(pieces, expr(place)?),
        },
        Rule::RAISE => EffectKind::Raise(expr(parts.next())?),
        Rule::CHANGE => EffectKind::Change(expr(parts.next())?, expr(parts.second())?),
        Rule::ASK => EffectKind::Ask(Box::new(Ask {
            who: expr(parts.next())?,
            offer: offer(parts.second())?,
            when: condition(&mut parts)?,
            or_pass: parts.take(Rule::or_pass).map(or_pass).transpose()?,
        })),
        Rule::RANK => EffectKind::RankBy(expr(parts.second())?),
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
    Ok(Effect { span, kind })
}

fn or_pass(Part { mut parts, .. }: Part) -> Read<Option<Expr>> {
    parts.second();
    condition(&mut parts)
}
