//! Counts what each part of a phrase comes to, like a coverage tool for conditions.

use core_board::{Colour, NOTHING, Value};
use interpreter::{Game, Moment};
use rules_ir::{Dependencies, Expr, Node, Phrase, SetExpr, Slot};

use crate::conditions::is_local;

/// The members of a set for which a `where` is read, at most.
const MAX_MEMBERS: usize = 32;

/// A phrase as it is written, and as it is under the options that are being played.
pub(super) struct Folded {
    pub written: Phrase,
    folded: Phrase,
}

impl Folded {
    pub fn new(node: Node) -> Folded {
        Folded { written: node.to_phrase(), folded: node.to_phrase() }
    }

    pub fn prepare(&mut self, game: &Game) {
        self.folded = self.written.clone();
        interpreter::fold(game.equipment(), game.options(), Colour::default(), self.folded.node_mut());
    }

    /// Its value, or the size of a set.
    pub fn read(&self, moment: &dyn Moment) -> Value {
        match &self.folded {
            Phrase::Expr(expr) => moment.value(expr),
            Phrase::Set(set) => moment.set(set).len() as Value,
        }
    }
}

/// Who a reading is for, and where it is taken.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    /// The colour after which the player is named. Unlike the seat, it is the same under all options.
    pub side: Colour,
    /// Whether the position is a made-up one.
    pub is_scrambled: bool,
}

/// How often something happened: in play and in scrambled positions, for each side.
#[derive(Clone, Default)]
pub(super) struct Counter([[u32; Colour::LIMIT]; 2]);

impl Counter {
    pub fn add(&mut self, Sample { side, is_scrambled }: Sample) {
        self.0[usize::from(is_scrambled)][side.index()] += 1;
    }

    fn sum(&self, is_scrambled: bool, side: Option<Colour>) -> u32 {
        let counts = &self.0[usize::from(is_scrambled)];
        side.map_or_else(|| counts.iter().sum(), |side| counts[side.index()])
    }

    pub fn in_play(&self, side: Option<Colour>) -> u32 {
        self.sum(false, side)
    }

    pub fn scrambled(&self, side: Option<Colour>) -> u32 {
        self.sum(true, side)
    }

    pub fn all(&self, side: Option<Colour>) -> u32 {
        self.in_play(side) + self.scrambled(side)
    }

    pub fn has_each(&self, sides: &[Colour]) -> bool {
        sides.iter().all(|&side| self.all(Some(side)) > 0)
    }
}

pub(super) struct Probe {
    pub phrase: Folded,
    pub children: Vec<Probe>,
    is_condition: bool,
    /// The readings in which it was false, 0, nothing or empty, and the others.
    pub outcomes: [Counter; 2],
    /// The least and the greatest reading.
    pub range: Option<(Value, Value)>,
    /// How often it was at the greatest.
    pub at_greatest: u32,
    /// Whether it has come out both ways for each side, so that more readings would tell nothing.
    is_settled: bool,
}

impl Probe {
    pub fn new(node: Node, is_condition: bool) -> Probe {
        use Expr::*;
        let mut children = Vec::new();
        let is_opaque = matches!(
            node,
            Node::Expr(Can(_) | Afterwards(_) | Supposing(..) | AnyChoice(_)) | Node::Set(SetExpr::Walk(..))
        ) || matches!(node, Node::Set(SetExpr::Where(..))) && is_local(node);
        if !is_opaque && !is_fixed(node) {
            node.each_child(&mut |child| {
                let is_condition = match node {
                    Node::Expr(Not(_) | And(_) | Or(_)) => true,
                    Node::Expr(Let(..)) => is_condition && !children.is_empty(),
                    Node::Set(SetExpr::Where(..)) => children.is_empty(),
                    _ => false,
                };
                children.push(Probe::new(child, is_condition));
            });
        }
        let (outcomes, range, at_greatest, is_settled) = Default::default();
        Probe { phrase: Folded::new(node), children, is_condition, outcomes, range, at_greatest, is_settled }
    }

    pub fn node(&self) -> Node<'_> {
        self.phrase.written.node()
    }

    pub fn prepare(&mut self, game: &Game, sides: &[Colour]) {
        self.phrase.prepare(game);
        self.settle(sides);
        self.children.iter_mut().for_each(|child| child.prepare(game, sides));
    }

    fn settle(&mut self, sides: &[Colour]) {
        let varies = self.range.is_some_and(|(least, greatest)| least < greatest);
        self.is_settled = is_fixed(self.node())
            || varies
                && self.outcomes[1].has_each(sides)
                && (!self.is_condition || self.outcomes[0].has_each(sides));
    }

    /// Whether it, or a condition inside it, has yet to come out some way.
    pub fn is_open(&self) -> bool {
        self.is_condition && !self.is_settled || self.children.iter().any(Probe::is_open)
    }

    pub fn was_ever(&self, outcome: bool, side: Option<Colour>) -> bool {
        self.outcomes[usize::from(outcome)].all(side) > 0
    }

    pub fn readings(&self, count: impl Fn(&Counter) -> u32) -> u32 {
        self.outcomes.iter().map(count).sum()
    }

    /// The value that every reading gave.
    pub fn constant(&self) -> Option<Value> {
        self.range.filter(|(least, greatest)| least == greatest).map(|range| range.0)
    }

    /// Reads it, and those of its parts that are still of interest. Unlike play, it reads every part of an `and`.
    pub fn read(&mut self, moment: &dyn Moment, sample: Sample, sides: &[Colour]) -> Value {
        let (value, was_settled) = (self.phrase.read(moment), self.is_settled);
        self.outcomes[usize::from(value != 0 && value != NOTHING)].add(sample);
        let (least, greatest) = self.range.unwrap_or((value, value));
        self.at_greatest = if value > greatest { 1 } else { self.at_greatest + u32::from(value == greatest) };
        self.range = Some((least.min(value), greatest.max(value)));
        // The shares of these parts, and their ranges, count as evidence, so they are read each time.
        let reads_all = self.is_condition
            && matches!(
                self.node(),
                Node::Expr(Expr::And(_) | Expr::Or(_) | Expr::Not(_) | Expr::Compare(..))
            );
        let is_wanted = |child: &Probe| child.is_open() || !was_settled && (reads_all || !child.is_settled);
        match (self.phrase.written.node(), &mut self.children[..]) {
            (Node::Set(SetExpr::Where(_, slot, _)) | Node::Expr(Expr::Sum(_, slot, _)), [body, members]) => {
                if is_wanted(members) {
                    members.read(moment, sample, sides);
                }
                if let (Phrase::Set(set), true) = (&members.phrase.folded, is_wanted(body)) {
                    for member in moment.set(set).into_iter().take(MAX_MEMBERS) {
                        moment.with(*slot, member, &mut |moment| _ = body.read(moment, sample, sides));
                    }
                }
            }
            (Node::Set(SetExpr::Let(slot, ..)) | Node::Expr(Expr::Let(slot, ..)), [given, body]) => {
                if is_wanted(body) {
                    moment.with(*slot, given.phrase.read(moment), &mut |moment| {
                        _ = body.read(moment, sample, sides)
                    });
                }
            }
            (_, children) => children
                .iter_mut()
                .filter(|it| is_wanted(it))
                .for_each(|it| _ = it.read(moment, sample, sides)),
        }
        if !was_settled {
            self.settle(sides);
        }
        value
    }
}

/// Whether it is the same all through a player's game.
pub(super) fn is_fixed(node: Node) -> bool {
    node.reads().within(Dependencies::OPTIONS | Dependencies::slot(Slot::PLAYER))
}
