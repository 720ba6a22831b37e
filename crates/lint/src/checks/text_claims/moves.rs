//! Claims about how a piece moves.

use std::mem::discriminant;

use diagnostics::Span;
use interpreter::Kind;
use rules_ir::{Clause, Dependencies, Expr, Law, Node, Property, SetExpr, Slot};
use rules_syntax::{ClauseKind, ExprKind, ExprNode, LegKind, LegNode, Name, OfferNode};

use super::{Claim, OwnLaw};
use crate::bounds::{colours_of, kinds_of};
use crate::conditions::may_be_about;
use crate::texts::says;

pub(super) const CLAIMS: &[Claim] = &[
    Claim {
        cues: &["diagonal*|diagonál*|šikmo|uhloprie*"],
        unless: "",
        broken_by: |law| {
            only_directions(law, |words| {
                matches!(words, ["orthogonal" | "forward" | "backward" | "sideways"])
            })
        },
        help: "the slanting directions are `diagonal` and `forward diagonal`",
    },
    Claim {
        cues: &["orthogonal*|horizontal*|vertical*|vodorovne|zvisle", "along … rank*|file*"],
        unless: "",
        broken_by: |law| only_directions(law, |words| words.contains(&"diagonal")),
        help: "along ranks and files is `orthogonal`",
    },
    Claim {
        cues: &["forward*|dopredu|vpred"],
        unless: "",
        broken_by: |law| only_directions(law, |words| words.contains(&"backward")),
        help: "`forward` leads away from the player's own side",
    },
    Claim {
        cues: &["backward*|dozadu|vzad"],
        unless: "",
        broken_by: |law| only_directions(law, |words| words.contains(&"forward")),
        help: "`backward` leads to the player's own side",
    },
    Claim {
        cues: &["any|every|all|eight direction*", "ľubovoľn*|všetk*|ôsmich smer*"],
        unless: "four|six|diagonal*|orthogonal*|straight|rank*|file*|horizontal*|štyr*|šikmo|rovno|vodorovne|diagonál*|uhloprie*",
        broken_by: |law| {
            let is_square = law.context.layouts.iter().all(|it| !it.geometry.is_hexagonal())
                && law.context.book.equipment.lines.is_empty();
            ["orthogonal", "diagonal"]
                .into_iter()
                .find_map(|one| only_directions(law, |words| words == [one]))
                .filter(|_| is_square)
        },
        help: "all eight directions are `around`",
    },
    Claim {
        cues: &[
            "forward* … straight … diagonal*",
            "dopredu … rovno … šikmo",
            "diagonal* forward*",
            "forward* diagonal*",
            "šikmo dopredu",
        ],
        unless: "back*|dozadu|any|four",
        broken_by: |law| {
            let lists = legs(law)?
                .into_iter()
                .filter_map(directions)
                .filter(|list| list.iter().any(|it| spelt(it) == ["forward"]));
            lists.flatten().find(|it| spelt(it) == ["diagonal"]).map(|it| it[0].span)
        },
        help: "`diagonal` alone goes backwards too; write `[forward, forward diagonal]`",
    },
    Claim {
        cues: &[
            "any distance",
            "any number of squares|cells|empty|free",
            "ľubovoľne ďaleko",
            "ľubovoľný počet",
        ],
        unless: "again|chain*|sequence",
        broken_by: |law| only_legs(law, |leg| matches!(leg, LegKind::Step(_))),
        help: "to go any distance is to `slide`",
    },
    Claim {
        cues: &["one|single square|step|cell", "jedno pole|políčko"],
        unless: "any|more|far|until|over|ľubovoľn*|viac",
        broken_by: |law| {
            only_legs(law, |leg| matches!(leg, LegKind::Slide(..)))
                .filter(|_| !law.clauses.iter().any(|it| it.law.reads().meets(Dependencies::PASSED)))
        },
        help: "to go to a neighbour is to `step`",
    },
    Claim {
        cues: &["to|onto|into an|a … empty|free|vacant|unoccupied", "na … prázdne|voľné"],
        unless: "captur*|take*|enem*|opponent*|súper*|berie|vyhod*",
        broken_by: |law| {
            let is_own_only = |pieces: &SetExpr| colours_of(pieces).is_only(rules_ir::Relation::Own);
            let tests_target = |node: &Node| match node {
                Node::Set(SetExpr::Holding(pieces)) => !is_own_only(pieces),
                _ => matches!(
                    node,
                    Node::Set(SetExpr::Occupied)
                        | Node::Expr(Expr::Property(Property::Top | Property::Height, _))
                ),
            };
            let last = legs(law)?
                .into_iter()
                .rfind(|leg| matches!(leg.kind, LegKind::Step(_) | LegKind::Jump(..) | LegKind::Leap(..)));
            last.filter(|_| !is_tested(law, &tests_target)).map(|leg| leg.span)
        },
        help: "a piece may land on another unless the law says `when target is empty`",
    },
    Claim {
        cues: &["between … empty|free|vacant|unoccupied", "medzi … prázdn*|voľn*"],
        unless: "",
        broken_by: |law| {
            let tests_way = |node: &Node| {
                matches!(node, Node::Set(SetExpr::Passed | SetExpr::Between(..) | SetExpr::Walk(..)))
            };
            let jump = legs(law)?.into_iter().find(|leg| matches!(leg.kind, LegKind::Jump(..)));
            jump.filter(|_| !is_tested(law, &tests_way)).map(|leg| leg.span)
        },
        help: "a `jump` goes over anything unless the law says `when every passed is empty`",
    },
    Claim {
        cues: &["with|on a|an one|two|three|four|five|six|1|2|3|4|5|6", "throw|roll of"],
        unless: "any|whatever|by",
        broken_by: |law| {
            let reads_throw = |node: &Node| {
                matches!(node, Node::Expr(Expr::Slot(Slot::THROW) | Expr::Property(Property::Die, _)))
            };
            let allow = law.clauses.iter().find(|it| matches!(it.law, Law::Allow(..)))?;
            let is_by_dice = law.context.layouts.iter().all(|it| it.dice_of_turn().is_some());
            let forbids = |it: &&Clause| matches!(&it.law, Law::Forbid(_)) && law.context.owns(it.span);
            let mut clauses =
                law.clauses.iter().copied().chain(law.context.book.clauses.iter().filter(forbids));
            (is_by_dice && !clauses.any(|it| it.law.contains(&reads_throw))).then_some(allow.span)
        },
        help: "this is allowed after any throw, unless the law says `when throw is …`",
    },
    Claim {
        cues: &["eight … squares|cells|neighbour*|neighbor*"],
        unless: "four|board",
        broken_by: |law| {
            let is_square = law.context.layouts.iter().all(|it| !it.geometry.is_hexagonal());
            let is_neighbours = |it: &&ExprNode| matches!(&*it.kind, ExprKind::Property(name, _) if name.word == "neighbours");
            law.exprs()
                .find(is_neighbours)
                .map(|it| it.span)
                .filter(|_| is_square && law.context.book.equipment.lines.is_empty())
        },
        help: "`neighbours` are the four squares that share a side; all eight are `step around from …`",
    },
    Claim {
        cues: &["its|their|your|own second|third|fourth|fifth|sixth|seventh|last row|rank"],
        unless: "",
        broken_by: |law| {
            let is_rank = |it: &&ExprNode| match &*it.kind {
                ExprKind::Property(Name { word, .. }, _) | ExprKind::Name(word) => word == "rank",
                _ => false,
            };
            let colours: Vec<_> = law.context.book.colours.iter().map(String::as_str).collect();
            let mut ranks = law.exprs().filter(is_rank);
            ranks.next().filter(|_| ranks.next().is_none() && law.word(&colours).is_none()).map(|it| it.span)
        },
        help: "ranks are the same for all; `row` counts from the player's own side",
    },
    Claim {
        cues: &["also|addition|besides|tiež|navyše"],
        unless: "",
        broken_by: dropped_way,
        help: "`replace` takes the old law away; repeat the old clause, or `add` a paragraph instead",
    },
];

/// The one move of a law that has replaced another, if the old way to move is nowhere in it.
fn dropped_way(law: &OwnLaw) -> Option<Span> {
    let mut superseded = law.context.rules.superseded.iter().rev();
    let old = superseded.find(|it| it.paragraph == law.paragraph.name.value && law.context.owns(it.at))?;
    let old_legs =
        rules_syntax::parse_law(&old.law).into_iter().flatten().filter_map(|clause| match clause.kind {
            ClauseKind::Allow { offer: OfferNode::MoveBy(_, legs, _), .. } => Some(legs),
            _ => None,
        });
    let &[new] = &legs(law)?[..] else { return None };
    let is_gone = |leg: LegNode| {
        discriminant(&leg.kind) != discriminant(&new.kind)
            && !matches!(new.kind, LegKind::Slide(..) | LegKind::Repeat(_))
    };
    old_legs.flatten().next().is_some_and(is_gone).then_some(new.span)
}

/// The legs of the paragraph's moves, if it allows some, and all by a way.
fn legs<'a>(law: &'a OwnLaw) -> Option<Vec<&'a LegNode>> {
    let ways = law.clauses.iter().filter_map(|clause| match law.context.written(clause)? {
        ClauseKind::Allow { offer: OfferNode::MoveBy(_, legs, _), .. } => Some(Some(legs)),
        ClauseKind::Allow { .. } => Some(None),
        _ => None,
    });
    Some(ways.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
}

fn directions(leg: &LegNode) -> Option<&Vec<Vec<Name>>> {
    match &leg.kind {
        LegKind::Step(all)
        | LegKind::Jump(_, all)
        | LegKind::Slide(all, _)
        | LegKind::Seek(all)
        | LegKind::Roam(all, _) => Some(all),
        _ => None,
    }
}

fn spelt(direction: &[Name]) -> Vec<&str> {
    direction.iter().map(|name| name.word.as_str()).collect()
}

/// A paragraph that adds a move to a piece may well recall the moves that the piece has already.
fn is_whole_move(law: &OwnLaw) -> bool {
    !says(law.paragraph, "also|addition*|besides|usual*|still|extra|too|aj|tiež|navyše|okrem")
}

/// The first direction, if all of them are of one sort and the law looks in no other.
fn only_directions(law: &OwnLaw, test: impl Fn(&[&str]) -> bool) -> Option<Span> {
    let all: Vec<_> =
        legs(law)?.into_iter().map(directions).collect::<Option<Vec<_>>>()?.into_iter().flatten().collect();
    let looks_around = |node: &Node| {
        matches!(
            node,
            Node::Set(SetExpr::Walk(..) | SetExpr::Neighbours(_))
                | Node::Expr(Expr::Property(Property::Line, _))
        )
    };
    let is_plain = is_whole_move(law) && !law.clauses.iter().any(|it| it.law.contains(&looks_around));
    let first = all.first().filter(|_| is_plain && all.iter().all(|it| test(&spelt(it))))?;
    Some(first[0].span.to(first[first.len() - 1].span))
}

fn only_legs(law: &OwnLaw, test: impl Fn(&LegKind) -> bool) -> Option<Span> {
    let legs = legs(law)?;
    legs.first().filter(|_| is_whole_move(law) && legs.iter().all(|leg| test(&leg.kind))).map(|leg| leg.span)
}

/// Whether the paragraph has such a phrase, or a `forbid` or `prefer` anywhere that may be about its pieces.
fn is_tested(law: &OwnLaw, test: &dyn Fn(&Node) -> bool) -> bool {
    let is_moved = |kind: &Kind| {
        law.clauses
            .iter()
            .any(|it| matches!(&it.law, Law::Allow(offer, _) if kinds_of(&offer.subject).has(*kind)))
    };
    let restrictions = law.context.book.clauses.iter().filter(|it| match &it.law {
        Law::Forbid(filter) | Law::Prefer(filter) => Kind::first_n(law.context.book.kinds.len())
            .filter(is_moved)
            .any(|kind| may_be_about(&filter.when, kind)),
        _ => false,
    });
    law.clauses.iter().copied().chain(restrictions).any(|clause| clause.law.contains(test))
}

/// The text names one kind and the law moves another, as when a paragraph was copied.
pub(super) fn other_kind(law: &OwnLaw) -> Option<(Span, Span)> {
    let is_renamed = |name: &str| {
        law.context.rules.words.get(name).and_then(|it| it.en.as_ref()).is_some_and(|it| it.value != name)
    };
    let names = law.context.book.kinds.iter().map(|kind| kind.name.as_str());
    let written: Vec<_> = names.filter_map(|name| Some((name, law.word(&[name])?))).collect();
    let (&[(_, said)], &[(name, written)]) = (&law.kinds_in_text()[..], &written[..]) else { return None };
    let is_plain =
        !legs(law)?.is_empty() && law.word(&["anything", "own", "enemy"]).is_none() && !is_renamed(name);
    (is_plain && !says(law.paragraph, &format!("like|as|replac*|{name}|{name}s"))).then_some((said, written))
}
