//! From pest's nodes to clauses and effects.

use diagnostics::Diagnostic;
use rules_ir::Event;

use crate::expr::{expr, most, motion, optional, verb};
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
        Rule::prefer => ClauseKind::Prefer {
            pattern: pattern(children.next())?,
            most: children.take(Rule::BY).map(|_| most(&mut children)).transpose()?,
            when: condition(&mut children)?,
        },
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
        Rule::define => ClauseKind::Define {
            name: children.next().name(),
            parameter: children.after(Rule::OF).map(|it| it.name()),
            meaning: expr(children.second())?,
        },
        Rule::widen => ClauseKind::Widen { name: children.next().name(), addition: expr(children.second())? },
        Rule::waive => ClauseKind::Waive {
            lifted: children.take(Rule::lifted).map_or(Lifted::Restrictions, lifted),
            paragraphs: children.next().children.all(Rule::paragraph).map(|it| it.name()).collect(),
            when: condition(&mut children)?,
        },
        Rule::remember_positions => {
            ClauseKind::RememberPositions(children.all(Rule::expr).map(expr).collect::<ParseResult<_>>()?)
        }
        Rule::remember => ClauseKind::Remember {
            name: children.next().name(),
            sort: children.second().name(),
            lifetime: match children.after(Rule::PER).map(|node| node.rule) {
                None => Lifetime::Game,
                Some(Rule::TURN) => Lifetime::PerTurn,
                Some(Rule::PIECE) => Lifetime::PerPiece,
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

fn lifted(ParseNode { mut children, .. }: ParseNode) -> Lifted {
    Lifted::Reactions(match (children.next().rule, children.next().rule) {
        (Rule::ALLOW, _) => return Lifted::Allows,
        (_, Rule::TURN) => Event::AfterTurn,
        (_, Rule::THROW) => Event::AfterThrow,
        (_, Rule::CAPTURE) => Event::AfterCapture,
        (_, Rule::ARRIVAL) => Event::AfterArrival,
        (_, action) => Event::After(verb(action)),
    })
}

fn pattern(ParseNode { mut children, .. }: ParseNode) -> ParseResult<PatternNode> {
    Ok(PatternNode { verb: verb(children.next().rule), subject: optional(children.take(Rule::selection))? })
}

fn event(ParseNode { mut children, .. }: ParseNode) -> ParseResult<EventNode> {
    let (time, what) = (children.next().rule, children.next());
    Ok(match what.rule {
        Rule::TURN if time == Rule::BEFORE => EventNode::BeforeTurn,
        Rule::GAME => EventNode::BeforeGame,
        Rule::ARRIVAL => EventNode::AfterArrival(optional(children.take(Rule::selection))?),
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
    let (subject, from_below) = (expr(children.next())?, children.after(Rule::FROM).is_some());
    Ok(match children.next().rule {
        Rule::BY => OfferNode::MoveBy(subject, motion(children.next())?, from_below),
        Rule::TO => OfferNode::MoveTo(subject, expr(children.next())?, from_below),
        Rule::OFF => OfferNode::MoveOff(subject),
        Rule::ON => OfferNode::Place(subject, expr(children.next())?),
        _ if verb == Rule::CHOOSE => OfferNode::Choose(subject),
        _ => OfferNode::Remove(subject),
    })
}

fn effects(children: &mut ParseChildren) -> ParseResult<Vec<EffectNode>> {
    let mut list = children.next().children;
    let nodes = std::iter::from_fn(|| Some(list.next()).filter(|node| node.rule != Rule::EOI));
    nodes.filter(|node| node.rule != Rule::DO).map(effect).collect()
}

fn effect(ParseNode { span, mut children, .. }: ParseNode) -> ParseResult<EffectNode> {
    let kind = match children.next().rule {
        Rule::SET => EffectKind::Set {
            name: children.next().name(),
            keeper: optional(children.after(Rule::OF))?,
            value: expr(children.second())?,
        },
        Rule::CAPTURE => {
            let captives = expr(children.next())?;
            match (children.next().rule, children.next()) {
                (Rule::TO, reserve) if reserve.rule == Rule::name => {
                    EffectKind::CaptureTo(captives, reserve.name())
                }
                (Rule::TO, _) => EffectKind::Capture(captives, Fate::Reserve),
                (Rule::IN, _) => EffectKind::Capture(captives, Fate::InPlace),
                _ => EffectKind::Capture(captives, Fate::Out),
            }
        }
        Rule::SEND => match (expr(children.next())?, children.second()) {
            (pieces, end) if end.rule == Rule::EOI => EffectKind::SendOff(pieces),
            (pieces, place) if place.rule == Rule::RESERVE => EffectKind::SendToReserve(pieces),
            (pieces, way) if way.rule == Rule::motion => EffectKind::SendBy(pieces, motion(way)?),
            (pieces, place) => EffectKind::SendTo(pieces, expr(place)?),
        },
        Rule::FOR => {
            EffectKind::ForEach(expr(children.second())?, children.after(Rule::AS).map(|it| it.name()))
        }
        Rule::REPEAT => EffectKind::Repeat(expr(children.next())?),
        Rule::WHILE => EffectKind::While(expr(children.next())?),
        Rule::GIVE => {
            children.next();
            EffectKind::GiveTurn(expr(children.second())?)
        }
        Rule::RAISE => EffectKind::Raise(expr(children.next())?),
        Rule::CHANGE => EffectKind::Change(expr(children.next())?, expr(children.second())?),
        Rule::ASK => match (expr(children.next())?, children.second()) {
            (who, asked) if asked.rule == Rule::THROW => EffectKind::AskThrow {
                who,
                variable: children.second().name(),
                among: optional(children.after(Rule::IN))?,
            },
            (who, asked) => EffectKind::Ask(Box::new(AskNode {
                who,
                offer: offer(asked)?,
                when: condition(&mut children)?,
                or_pass: children.take(Rule::or_pass).map(or_pass).transpose()?,
            })),
        },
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
