//! From pest's nodes to phrases and motions.

use diagnostics::{Code, Diagnostic, Span};

use crate::grammar::Rule;
use crate::limits::LARGEST_NUMBER;
use crate::parts::{Part, Parts};
use crate::tree::*;

type Read<T> = Result<T, Diagnostic>;

fn at(span: Span, kind: ExprKind) -> Read<Expr> {
    Ok(Expr { span, kind: Box::new(kind) })
}

pub(crate) fn optional(part: Option<Part>) -> Read<Option<Expr>> {
    part.map(expr).transpose()
}

pub(crate) fn expr(mut part: Part) -> Read<Expr> {
    // Most levels of the grammar hold a single child; skipping them in a loop keeps the stack shallow.
    while let Some(child) = part.parts.only_child() {
        part = child;
    }
    let Part { rule, word, span, mut parts } = part;
    match rule {
        Rule::number => match word.parse() {
            Ok(number) if number <= LARGEST_NUMBER => at(span, ExprKind::Number(number)),
            _ => Err(Diagnostic::error(
                Code::LawTooLarge,
                span,
                format!("a number can be at most {LARGEST_NUMBER}"),
            )),
        },
        Rule::name | Rule::value_word => at(span, ExprKind::Name(word.into())),
        Rule::branch => {
            at(span, ExprKind::If(expr(parts.second())?, expr(parts.second())?, expr(parts.second())?))
        }
        Rule::either => at(span, ExprKind::Or(each(parts, Rule::both)?)),
        Rule::both => at(span, ExprKind::And(each(parts, Rule::modal)?)),
        Rule::phrase => at(span, ExprKind::Phrase(each(parts, Rule::lookup)?)),
        Rule::modal => at(span, modal(parts)?),
        Rule::statement => at(span, statement(parts)?),
        Rule::signed => at(
            span,
            ExprKind::Arithmetic(Arithmetic::Subtract, at(span, ExprKind::Number(0))?, expr(parts.second())?),
        ),
        Rule::selection => {
            let (members, name) = (expr(parts.next())?, parts.after(Rule::AS).map(|name| name.name()));
            at(span, ExprKind::Where { members, name, condition: expr(parts.second())? })
        }
        Rule::property => at(span, property(parts)?),
        Rule::primary if parts.next().rule == Rule::OPEN => Ok(Expr { span, ..expr(parts.next())? }),
        Rule::primary => at(span, ExprKind::List(each(parts, Rule::expr)?)),
        _ => chain(parts),
    }
}

fn each(parts: Parts, rule: Rule) -> Read<Vec<Expr>> {
    parts.all(rule).map(expr).collect()
}

/// Operands with an operator between each two, grouped from the left.
fn chain(mut parts: Parts) -> Read<Expr> {
    let mut left = expr(parts.next())?;
    while parts.peek() != Rule::EOI {
        let (operator, right) = (parts.next().rule, expr(parts.next())?);
        let span = left.span.to(right.span);
        let kind = match operator {
            Rule::AT => ExprKind::At(left, right),
            Rule::IN => ExprKind::In(left, right),
            Rule::EXCEPT => ExprKind::Except(left, right),
            Rule::PLUS => ExprKind::Arithmetic(Arithmetic::Add, left, right),
            Rule::MINUS => ExprKind::Arithmetic(Arithmetic::Subtract, left, right),
            Rule::TIMES => ExprKind::Arithmetic(Arithmetic::Multiply, left, right),
            Rule::DIVIDED => ExprKind::Arithmetic(Arithmetic::Divide, left, right),
            _ => ExprKind::Arithmetic(Arithmetic::Modulo, left, right),
        };
        left = at(span, kind)?;
    }
    Ok(left)
}

fn modal(mut parts: Parts) -> Read<ExprKind> {
    Ok(match (parts.next().rule, expr(parts.next())?) {
        (Rule::NOT, inner) => ExprKind::Not(inner),
        (Rule::AFTERWARDS, inner) => ExprKind::Afterwards(inner),
        (_, piece) => {
            ExprKind::Supposing { piece, cell: expr(parts.second())?, condition: expr(parts.second())? }
        }
    })
}

fn statement(mut parts: Parts) -> Read<ExprKind> {
    let quantifiers =
        [(Rule::SOME, Quantifier::Any), (Rule::EVERY, Quantifier::Every), (Rule::NO, Quantifier::No)];
    let quantifier =
        quantifiers.into_iter().find_map(|(rule, quantifier)| parts.take(rule).map(|_| quantifier));
    let subject = expr(parts.next())?;
    let predicate = parts.take(Rule::predicate).map(|part| predicate(part.parts)).transpose()?;
    Ok(ExprKind::Statement { quantifier, subject, predicate })
}

fn predicate(mut parts: Parts) -> Read<Predicate> {
    let first = parts.next();
    Ok(match first.rule {
        Rule::IS => Predicate::Is {
            negated: parts.take(Rule::NOT).is_some(),
            within: parts.take(Rule::IN).is_some(),
            object: expr(parts.next())?,
        },
        Rule::HOLDS => Predicate::Holds(expr(parts.next())?),
        Rule::HAS => Predicate::Has(expr(parts.next())?),
        Rule::COMPARISON => {
            let comparison = match first.word {
                "<" => Comparison::Less,
                "<=" => Comparison::AtMost,
                ">" => Comparison::Greater,
                _ => Comparison::AtLeast,
            };
            Predicate::Compare(comparison, expr(parts.next())?)
        }
        rule => Predicate::Can {
            negated: rule == Rule::CANNOT,
            verb: verb(parts.next().rule),
            to: optional(parts.after(Rule::TO))?,
            throw: optional(parts.take(Rule::WITH).map(|_| parts.second()))?,
            condition: optional(parts.after(Rule::WHERE))?,
        },
    })
}

pub(crate) fn verb(rule: Rule) -> Verb {
    match rule {
        Rule::MOVE => Verb::Move,
        Rule::PLACE => Verb::Place,
        Rule::PLAY => Verb::Play,
        Rule::REMOVE => Verb::Remove,
        _ => Verb::Pass,
    }
}

fn property(mut parts: Parts) -> Read<ExprKind> {
    let first = parts.next();
    Ok(match first.rule {
        Rule::COUNT => ExprKind::Count(expr(parts.second())?),
        Rule::BELOW | Rule::ABOVE => ExprKind::Property(first.name(), expr(parts.next())?),
        Rule::BETWEEN => ExprKind::Between(expr(parts.next())?, expr(parts.second())?),
        Rule::motion => ExprKind::Walk(motion(first)?, expr(parts.second())?),
        _ => ExprKind::Property(first.name(), expr(parts.second())?),
    })
}

pub(crate) fn motion(part: Part) -> Read<Vec<Leg>> {
    part.parts.all(Rule::leg).map(leg).collect()
}

fn leg(Part { span, mut parts, .. }: Part) -> Read<Leg> {
    let kind = match parts.next().rule {
        Rule::STEP => LegKind::Step(directions(parts.next())),
        Rule::SEEK => LegKind::Seek(directions(parts.next())),
        Rule::SLIDE => LegKind::Slide(directions(parts.next()), optional(parts.after(Rule::OVER))?),
        Rule::ROAM => LegKind::Roam(directions(parts.next()), optional(parts.after(Rule::OVER))?),
        Rule::JUMP => LegKind::Jump(expr(parts.next())?, directions(parts.next())),
        Rule::LEAP => LegKind::Leap(expr(parts.next())?, expr(parts.next())?),
        Rule::ADVANCE => LegKind::Advance(expr(parts.next())?),
        _ => LegKind::Retreat(expr(parts.next())?),
    };
    Ok(Leg { span, kind })
}

fn directions(part: Part) -> Directions {
    let words = |direction: Part| direction.parts.all(Rule::name).map(|word| word.name()).collect();
    part.parts.all(Rule::direction).map(words).collect()
}
