//! Claims about what follows an action, what is counted, and who wins.

use diagnostics::Span;
use rules_ir::{
    Clause, Dependencies, Destination, Effect, Event, Expr, Fate, Law, Lifetime, Node, Offer, Order,
    Relation, SetExpr, Slot, Type, Variable, Verb,
};
use rules_syntax::{EffectKind, ExprKind, ExprNode, LegKind, Quantifier, Written};

use super::{Claim, OwnLaw};
use crate::bounds::{colours_of, kinds_of};
use crate::conditions::{condition_of, counter_of, is_local};
use crate::context::has_like_armies;
use crate::texts::{asserts, says, words};

pub(super) const CLAIMS: &[Claim] = &[
    Claim {
        cues: &["lose|loses|lost|prehr*"],
        unless: "win*|won|opponent*|other*|last|enem*|vyhr*|víťaz*|súper*|posledn*|ostatn*",
        broken_by: |law| {
            let (clause, span) = only_ending(law, &[Order::Win, Order::Finish])?;
            let finishes = clause.law.effects().contains(&Effect::Order(Order::Finish));
            (finishes || matches!(clause.law, Law::React { event: Event::Stuck, .. })).then_some(span)
        },
        help: "`win` and `finish` give the best place to the player who has just acted, or is stuck",
    },
    Claim {
        cues: &["win|wins|won|vyhr*|víťaz*|zvíťaz*"],
        unless: "los*|out|opponent*|other*|last|enem*|prehr*|súper*|posledn*|ostatn*",
        broken_by: |law| {
            only_ending(law, &[Order::Lose])
                .map(|it| it.1)
                .filter(|_| law.context.layouts.iter().all(has_like_armies))
        },
        help: "`win` and `lose` are said of the player who has just acted, or is stuck",
    },
    Claim {
        cues: &["all|všetk*"],
        unless: "any|one|jed*",
        broken_by: |law| {
            let when = law.context.condition(only_ending(law, &[Order::Win, Order::Finish])?.0)?;
            matches!(*when.kind, ExprKind::Statement { quantifier: Some(Quantifier::Any), .. })
                .then_some(when.span)
        },
        help: "for all of them, write `every`",
    },
    Claim {
        cues: &["all|všetk*"],
        unless: "board|standing|remain*|left|dosk*|ploch*",
        broken_by: |law| {
            let when = law.context.condition(only_ending(law, &[Order::Win, Order::Finish])?.0)?;
            let is_every =
                matches!(*when.kind, ExprKind::Statement { quantifier: Some(Quantifier::Every), .. });
            law.word(&["standing"])
                .filter(|_| is_every && law.context.offers().any(|it| it.verb == Verb::Place))
        },
        help: "`standing` leaves out the pieces that wait, so one piece may be enough",
    },
    Claim {
        cues: &["second|third place", "play*|race*|go* on for", "druhé miesto"],
        unless: "",
        broken_by: |law| {
            only_ending(law, &[Order::Win])
                .map(|it| it.1)
                .filter(|_| !law.context.effects().any(|it| *it == Effect::Order(Order::Finish)))
        },
        help: "`win` ends the game for all; after `finish` the others play on",
    },
    Claim {
        cues: &["opponent*|opposing|enem*|súper*"],
        unless: "",
        broken_by: |law| {
            law.word(&["enemy", "opponent", "own"])
                .map_or_else(|| own_removed(law).or_else(|| own_zone(law)), |_| None)
        },
        help: "the pieces of an action, and a bare zone, are the player's own unless the law says `enemy`",
    },
    Claim {
        cues: &["capture|captures"],
        unless: "",
        broken_by: |law| {
            let takes = |it: &Effect| it.writes().meets(Dependencies::BOARD);
            let is_ruled = law.context.effects().any(takes)
                || law.context.offers().any(|it| it.verb == Verb::Remove)
                || law.context.mentions(&|it| matches!(it, Node::Expr(Expr::Slot(Slot::OCCUPANT))));
            law.clauses.iter().find(|it| matches!(it.law, Law::Allow(..)) && !is_ruled).map(|it| it.span)
        },
        help: "nothing is captured unless the law says so, as in `do capture enemy in passed`",
    },
    Claim {
        cues: &["back|backward*|späť|dozadu"],
        unless: "forward*|ahead|advanc*|dopredu|vpred",
        broken_by: |law| {
            let mut effects =
                law.clauses.iter().filter_map(|it| law.context.written(it)).flat_map(|it| it.effects());
            let (EffectKind::SendBy(_, legs), None) = (&effects.next()?.kind, effects.next()) else {
                return None;
            };
            legs.iter().find(|leg| matches!(&leg.kind, LegKind::Advance(by) if matches!(*by.kind, ExprKind::Number(_)))).map(|leg| leg.span)
        },
        help: "to go back along the route is to `retreat`",
    },
    Claim {
        cues: &["throw*|roll* again", "another|extra throw|roll", "hádže* … znova|znovu"],
        unless: "",
        broken_by: |law| {
            effect(law, |it| *it == Effect::Order(Order::PlayAgain))
                .filter(|_| effect(law, |it| *it == Effect::Order(Order::ThrowAgain)).is_none())
        },
        help: "`play again` plays the same throw once more; a new throw is `throw again`",
    },
    Claim {
        cues: &["go*|sent|send*|put|come* … back|home", "return*|vracia|vráti", "start* … again"],
        unless: "box",
        broken_by: |law| {
            let keeps = |it: &Effect| {
                matches!(
                    it,
                    Effect::Capture(_, Fate::Reserve | Fate::NamedReserve(_))
                        | Effect::Send(
                            _,
                            Destination::Reserve | Destination::NamedReserve(_) | Destination::Cell(_)
                        )
                )
            };
            let after_capture = law
                .context
                .book
                .clauses
                .iter()
                .filter(|it| matches!(it.law, Law::React { event: Event::AfterCapture, .. }));
            let is_kept =
                law.clauses.iter().copied().chain(after_capture).any(|it| it.law.effects().iter().any(keeps));
            effect(law, |it| matches!(it, Effect::Capture(_, Fate::Out) | Effect::Send(_, Destination::Out)))
                .filter(|_| !is_kept)
        },
        help: "a piece that is captured or sent `off` is out for good; one that may come back goes `to reserve`",
    },
    Claim {
        cues: &[
            "add|adds|adding|added|pripoč*|priráta*",
            "earns|worth … point|points",
            "you score",
            "scores",
        ],
        unless: "",
        broken_by: |law| {
            let adds = |node: &Node| {
                matches!(node, Node::Expr(Expr::Arithmetic(..) | Expr::Sum(..) | Expr::Count(_)))
            };
            let is_number = |index: usize| {
                variable(law, index).is_some_and(|it| {
                    it.ty == Type::Number
                        && (it.lifetime == Lifetime::PerPlayer || says(law.paragraph, "add*"))
                })
            };
            let is_counted = |index: usize| law.context.effects().any(|it| counted(it) == Some(index));
            let set = effect(
                law,
                |it| matches!(it, Effect::Set(index, _, value) if is_number(*index) && value.constant().is_none() && !is_counted(*index)),
            );
            set.filter(|_| !law.clauses.iter().any(|it| it.law.contains(&adds)))
        },
        help: "`set` replaces the old value; to add to it, write `set score to score + …`",
    },
    Claim {
        cues: &["each player keeps|counts", "own|your|their score|points|tally", "svoj*|vlastn* skóre|bod*"],
        unless: "",
        broken_by: |law| {
            let variables = &law.context.book.variables;
            let shared = law
                .clauses
                .iter()
                .flat_map(|it| it.law.effects())
                .filter_map(counted)
                .filter_map(|it| variable(law, it))
                .find(|it| it.lifetime == Lifetime::Game)?;
            // With more numbers, there may be one for each player.
            let is_alone = variables
                .iter()
                .filter(|it| {
                    it.ty == Type::Number && it.lifetime != Lifetime::PerTurn && law.context.owns(it.span)
                })
                .count()
                == 1;
            law.context.own_clauses().map(|it| it.span).find(|&it| is_alone && shared.span.starts_in(it))
        },
        help: "all the players share it, unless it is remembered `per player`",
    },
];

/// These say what a rule is about, and so hold with a "not" as well.
pub(super) const SCOPES: &[Claim] = &[
    Claim {
        cues: &[
            "mov* or place*|enter*|drop*|put",
            "place*|placing|enter*|drop*|put or mov*",
            "moving or by placing|entering",
            "placing|entering or by moving",
        ],
        unless: "",
        broken_by: |law| {
            let verbs = law.clauses.iter().filter_map(|clause| match &clause.law {
                Law::Forbid(rules_ir::Filter { verb, .. }) | Law::React { event: Event::After(verb), .. } => {
                    Some((*verb, clause.span))
                }
                Law::Allow(..) => Some((Verb::Play, clause.span)),
                _ => None,
            });
            let verbs: Vec<_> = verbs.collect();
            let &(verb @ (Verb::Move | Verb::Place), span) = verbs.first()? else { return None };
            let head: u32 = law.context.source(span).split(' ').take(2).map(|word| word.len() as u32).sum();
            verbs.iter().all(|it| it.0 == verb).then_some(Span { end: span.start + head + 1, ..span })
        },
        help: "`move` and `place` are each one sort of action, and `play` is either",
    },
    Claim {
        cues: &["own|vlastn*", "of your|their", "first to"],
        unless: "any|either|both|even|including|whoever|whose|anybody*|anyone*|akejkoľvek|ktorejkoľvek",
        broken_by: ownerless,
        help: "in a condition, pieces are everybody's unless the law says `own` or `enemy`",
    },
    Claim {
        cues: &[
            "moves|turns|passes|times|throws|sixes in a row",
            "consecutive*",
            "empty at",
            "emptied",
            "po|za sebe|sebou",
        ],
        unless: "",
        broken_by: |law| {
            let is_never_reset = |index: usize| {
                law.context
                    .effects()
                    .all(|it| !matches!(it, Effect::Set(set, ..) if *set == index) || counted(it).is_some())
            };
            let lasts =
                |index: usize| variable(law, index).is_some_and(|it| it.lifetime != Lifetime::PerTurn);
            effect(law, |it| counted(it).is_some_and(|index| is_never_reset(index) && lasts(index)))
        },
        help: "nothing sets this count back; set it to 0 in some clause, or remember it `per turn`",
    },
];

fn effects<'a>(law: &'a OwnLaw) -> impl Iterator<Item = (&'a Clause, &'a Effect, Span)> {
    law.clauses.iter().flat_map(move |&clause| {
        clause
            .law
            .effects()
            .iter()
            .enumerate()
            .map(move |(index, it)| (clause, it, law.context.effect_span(clause, index)))
    })
}

fn effect(law: &OwnLaw, test: impl Fn(&Effect) -> bool) -> Option<Span> {
    effects(law).find(|it| test(it.1)).map(|it| it.2)
}

/// The paragraph's one effect that gives places, if it is one of these.
fn only_ending<'a>(law: &'a OwnLaw, orders: &[Order]) -> Option<(&'a Clause, Span)> {
    let mut endings = effects(law).filter(|it| it.1.awards_places());
    let ((clause, Effect::Order(order), span), None) = (endings.next()?, endings.next()) else { return None };
    orders.contains(order).then_some((clause, span))
}

fn variable<'a>(law: &OwnLaw<'a>, index: usize) -> Option<&'a Variable> {
    law.context.book.variables.iter().find(|it| it.sets() == 0 && it.index == index)
}

/// The variable to which an effect adds.
fn counted(effect: &Effect) -> Option<usize> {
    counter_of(effect).filter(|it| it.1).map(|it| it.0)
}

/// Pieces of a kind that several players have, counted with no word about whose, in a law that names no owner.
fn ownerless(law: &OwnLaw) -> Option<Span> {
    let names_owner = |node: &Node| {
        matches!(
            node,
            Node::Set(SetExpr::OfColour(_)) | Node::Expr(Expr::Property(rules_ir::Property::Owner, _))
        )
    };
    let conditions = law.clauses.iter().filter_map(|it| condition_of(&it.law));
    if conditions.into_iter().any(|it| Node::Expr(&it).contains(&names_owner))
        || !law.context.layouts.iter().all(has_like_armies)
    {
        return None;
    }
    let is_kind = |part: &Written| matches!(part, Written::Expr(expr) if matches!(&*expr.kind, ExprKind::Name(word) if word == "waiting" || law.context.book.kinds.iter().any(|it| it.name == *word)));
    let members = |expr: &ExprNode| match &*expr.kind {
        ExprKind::Count(members) | ExprKind::Statement { quantifier: Some(_), subject: members, .. } => {
            Written::Expr(members).descendants().iter().any(is_kind).then_some(members.span)
        }
        _ => None,
    };
    law.exprs().find_map(members).filter(|_| law.word(&["own", "enemy"]).is_none())
}

/// A removal that can only be of the player's own pieces.
fn own_removed(law: &OwnLaw) -> Option<Span> {
    let is_of_own =
        |offer: &Offer| offer.verb == Verb::Remove && colours_of(&offer.subject).is_only(Relation::Own);
    let allow = law.clauses.iter().find(|it| matches!(&it.law, Law::Allow(offer, _) if is_of_own(offer)));
    allow
        .map(|it| it.span)
        .or_else(|| effect(law, |it| matches!(it, Effect::Ask(ask) if is_of_own(&ask.offer))))
}

/// A zone that the text gives to the opponent, as in "the opponent's gate".
fn own_zone(law: &OwnLaw) -> Option<Span> {
    let zones = law.context.book.equipment.zones.iter().enumerate();
    let differs = |zone: usize| {
        law.context.layouts.iter().any(|it| it.zones[zone].windows(2).any(|pair| pair[0] != pair[1]))
    };
    let is_said = |name: &str| {
        [" s ", " "]
            .iter()
            .any(|gap| asserts(law.paragraph, &format!("opponent|opposing|enemy{gap}{name}")).is_some())
    };
    zones
        .filter(|(index, zone)| differs(*index) && is_said(&zone.name))
        .find_map(|(_, zone)| law.word(&[&zone.name]))
}

/// The text gives the win to one kind, and the law to whichever piece gets there.
pub(super) fn any_kind_wins(law: &OwnLaw) -> Option<(Span, Span)> {
    let first_sentence =
        law.paragraph.text.en.iter().flat_map(words).find(|it| it.signs[1] == Some('.'))?.span.end;
    let named: Vec<_> = law.kinds_in_text().into_iter().filter(|it| it.1.end <= first_sentence).collect();
    let &[(name, said)] = &named[..] else { return None };
    let mut wins = effects(law).filter(|it| matches!(it.1, Effect::Order(Order::Win | Order::Finish)));
    let ((clause, ..), None) = (wins.next()?, wins.next()) else { return None };
    let Law::React { event: Event::After(Verb::Move | Verb::Play), when, .. } = &clause.law else {
        return None;
    };
    let names_kind =
        |node: &Node| matches!(node, Node::Set(SetExpr::OfKind(_)) | Node::Expr(Expr::Slot(Slot::KIND)));
    let is_by_place = is_local(Node::Expr(when)) && when.reads().meets(Dependencies::slot(Slot::TARGET));
    let kinds = law
        .context
        .book
        .kinds
        .iter()
        .enumerate()
        .filter(|it| it.1.name != name)
        .map(|it| interpreter::Kind::new(it.0));
    let others_move = kinds
        .into_iter()
        .any(|kind| law.context.offers().any(|it| it.verb == Verb::Move && kinds_of(&it.subject).has(kind)));
    // "The king's square" names no mover, and the other kinds may be kept out by a `forbid`.
    let is_plain = !says(law.paragraph, "s|any|piece*|only") && !Node::Expr(when).contains(&names_kind);
    let span = law.context.condition(clause)?.span;
    (is_plain && is_by_place && others_move && law.context.layouts.iter().all(has_like_armies))
        .then_some((said, span))
}
