//! From pest's nodes to phrases and motions.

use diagnostics::{Code, Diagnostic, Span};

use crate::grammar::Rule;
use crate::limits::LARGEST_NUMBER;
use crate::parse_node::{ParseChildren, ParseNode};
use crate::tree::*;

type ParseResult<T> = Result<T, Diagnostic>;

fn at(span: Span, kind: ExprKind) -> ParseResult<ExprNode> {
    Ok(ExprNode { span, kind: Box::new(kind) })
}

pub(crate) fn optional(node: Option<ParseNode>) -> ParseResult<Option<ExprNode>> {
    node.map(expr).transpose()
}

pub(crate) fn expr(mut node: ParseNode) -> ParseResult<ExprNode> {
    // Most levels of the grammar hold a single child; skipping them in a loop keeps the stack shallow.
    while let Some(child) = node.children.only_child() {
        node = child;
    }
    let ParseNode { rule, word, span, mut children } = node;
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
        Rule::branch => at(
            span,
            ExprKind::If(expr(children.second())?, expr(children.second())?, expr(children.second())?),
        ),
        Rule::either => at(span, ExprKind::Or(each(children, Rule::both)?)),
        Rule::both => at(span, ExprKind::And(each(children, Rule::modal)?)),
        Rule::phrase => at(span, ExprKind::Phrase(each(children, Rule::lookup)?)),
        Rule::modal => at(span, modal(children)?),
        Rule::statement => at(span, statement(children)?),
        Rule::signed => negative(span, expr(children.second())?),
        Rule::selection => {
            let (members, name) = (expr(children.next())?, children.after(Rule::AS).map(|name| name.name()));
            at(
                span,
                match children.next().rule {
                    Rule::WITH => ExprKind::Most { members, name, number: most(&mut children)? },
                    _ => ExprKind::Where { members, name, condition: expr(children.next())? },
                },
            )
        }
        Rule::property => at(span, property(children)?),
        Rule::primary if children.next().rule == Rule::OPEN => {
            Ok(ExprNode { span, ..expr(children.next())? })
        }
        Rule::primary => at(span, ExprKind::List(each(children, Rule::expr)?)),
        _ => chain(children),
    }
}

fn negative(span: Span, number: ExprNode) -> ParseResult<ExprNode> {
    at(span, ExprKind::Arithmetic(Arithmetic::Subtract, at(span, ExprKind::Number(0))?, number))
}

/// The number after `most`, or the negative of that after `least`.
pub(crate) fn most(children: &mut ParseChildren) -> ParseResult<ExprNode> {
    match (children.next().rule, expr(children.next())?) {
        (Rule::LEAST, number) => negative(number.span, number),
        (_, number) => Ok(number),
    }
}

fn each(children: ParseChildren, rule: Rule) -> ParseResult<Vec<ExprNode>> {
    children.all(rule).map(expr).collect()
}

/// Operands with an operator between each two, grouped from the left.
fn chain(mut children: ParseChildren) -> ParseResult<ExprNode> {
    let mut left = expr(children.next())?;
    while children.peek() != Rule::EOI {
        let (operator, right) = (children.next().rule, expr(children.next())?);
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

fn modal(mut children: ParseChildren) -> ParseResult<ExprKind> {
    Ok(match (children.next().rule, expr(children.next())?) {
        (Rule::NOT, inner) => ExprKind::Not(inner),
        (Rule::AFTERWARDS, inner) => ExprKind::Afterwards(inner),
        (_, piece) => {
            ExprKind::Supposing { piece, cell: expr(children.second())?, condition: expr(children.second())? }
        }
    })
}

fn statement(mut children: ParseChildren) -> ParseResult<ExprKind> {
    let quantifiers =
        [(Rule::SOME, Quantifier::Any), (Rule::EVERY, Quantifier::Every), (Rule::NO, Quantifier::No)];
    let quantifier =
        quantifiers.into_iter().find_map(|(rule, quantifier)| children.take(rule).map(|_| quantifier));
    let subject = expr(children.next())?;
    let predicate = children.take(Rule::predicate).map(|node| predicate(node.children)).transpose()?;
    Ok(ExprKind::Statement { quantifier, subject, predicate })
}

fn predicate(mut children: ParseChildren) -> ParseResult<Predicate> {
    let first = children.next();
    Ok(match first.rule {
        Rule::IS => Predicate::Is {
            negated: children.take(Rule::NOT).is_some(),
            within: children.take(Rule::IN).is_some(),
            object: expr(children.next())?,
        },
        Rule::HOLDS => Predicate::Holds(expr(children.next())?),
        Rule::HAS => Predicate::Has(expr(children.next())?),
        Rule::COMPARISON => {
            let comparison = match first.word {
                "<" => Comparison::Less,
                "<=" => Comparison::AtMost,
                ">" => Comparison::Greater,
                _ => Comparison::AtLeast,
            };
            Predicate::Compare(comparison, expr(children.next())?)
        }
        rule => Predicate::Can {
            negated: rule == Rule::CANNOT,
            legally: children.take(Rule::LEGALLY).is_some(),
            verb: verb(children.next().rule),
            to: optional(children.after(Rule::TO))?,
            throw: optional(children.take(Rule::WITH).map(|_| children.second()))?,
            condition: optional(children.after(Rule::WHERE))?,
        },
    })
}

pub(crate) fn verb(rule: Rule) -> Verb {
    match rule {
        Rule::MOVE => Verb::Move,
        Rule::PLACE => Verb::Place,
        Rule::PLAY => Verb::Play,
        Rule::REMOVE => Verb::Remove,
        Rule::CHOOSE => Verb::Choose,
        _ => Verb::Pass,
    }
}

fn property(mut children: ParseChildren) -> ParseResult<ExprKind> {
    let first = children.next();
    Ok(match first.rule {
        Rule::COUNT => ExprKind::Count(expr(children.second())?),
        Rule::SUM => ExprKind::Sum { number: expr(children.second())?, members: expr(children.second())? },
        Rule::BELOW | Rule::ABOVE => ExprKind::Property(first.name(), expr(children.next())?),
        Rule::BETWEEN => ExprKind::Between(expr(children.next())?, expr(children.second())?),
        Rule::motion => ExprKind::Walk(motion(first)?, expr(children.second())?),
        _ => ExprKind::Property(first.name(), expr(children.second())?),
    })
}

pub(crate) fn motion(ParseNode { span, mut children, .. }: ParseNode) -> ParseResult<Vec<LegNode>> {
    let mut legs = vec![leg(children.next())?];
    while let Some(next) = children.after(Rule::THEN) {
        legs.push(leg(next)?);
    }
    match children.take(Rule::repeated) {
        Some(node) => {
            Ok(vec![LegNode { span, kind: LegKind::Repeat(Box::new(repeat(legs, node.children)?)) }])
        }
        None => Ok(legs),
    }
}

fn repeat(legs: Vec<LegNode>, mut children: ParseChildren) -> ParseResult<RepeatNode> {
    children.next();
    let onward = children.take(Rule::ONWARD).is_some();
    let rounds = match children.peek() {
        Rule::TO => (children.second(), RoundsNode::ToEnd).1,
        Rule::UP => RoundsNode::UpTo(expr((children.next(), children.second()).1)?),
        Rule::property => RoundsNode::Exactly(expr(children.next())?),
        _ => RoundsNode::Any,
    };
    children.take(Rule::ROUNDS);
    children.take(Rule::OVER);
    let words: Vec<_> =
        std::iter::from_fn(|| children.take(Rule::lookup)).map(expr).collect::<ParseResult<_>>()?;
    let span = words.first().zip(words.last()).map(|(first, last)| first.span.to(last.span));
    let over = span.map(|span| at(span, ExprKind::Phrase(words))).transpose()?;
    Ok(RepeatNode { legs, onward, rounds, over, condition: optional(children.after(Rule::WHILE))? })
}

fn leg(ParseNode { span, mut children, .. }: ParseNode) -> ParseResult<LegNode> {
    let kind = match children.next().rule {
        Rule::STEP => LegKind::Step(directions(children.next())),
        Rule::SEEK => LegKind::Seek(directions(children.next())),
        Rule::SLIDE => LegKind::Slide(directions(children.next()), optional(children.after(Rule::OVER))?),
        Rule::ROAM => LegKind::Roam(directions(children.next()), optional(children.after(Rule::OVER))?),
        Rule::JUMP => LegKind::Jump(expr(children.next())?, directions(children.next())),
        Rule::LEAP => LegKind::Leap(expr(children.next())?, expr(children.next())?),
        way @ (Rule::ADVANCE | Rule::RETREAT) if children.peek() == Rule::TO => {
            LegKind::AdvanceTo(expr(children.second())?, way == Rule::RETREAT)
        }
        Rule::ADVANCE => LegKind::Advance(expr(children.next())?),
        _ => LegKind::Retreat(expr(children.next())?),
    };
    Ok(LegNode { span, kind })
}

fn directions(node: ParseNode) -> DirectionsNode {
    let words = |direction: ParseNode| direction.children.all(Rule::name).map(|word| word.name()).collect();
    node.children.all(Rule::direction).map(words).collect()
}
