//! A [`Reason`] in words.

use core_board::{NOTHING, Value};
use rules_ir::{Dependencies, Expr, Law, Lifetime, Node, Property, Seen, SetExpr, Slot, Type};

use super::probe::Probe;
use super::reasons::{Reason, Reasoner};

impl Reasoner<'_> {
    /// `quote` gives a phrase as it was written.
    pub fn describe(&self, reason: &Reason, quote: &dyn Fn(&Probe) -> Option<(String, Type)>) -> Vec<String> {
        let probe = reason.probe();
        let (name, ty) =
            quote(probe).map_or(("a part of it".into(), Type::Truth), |(text, ty)| (format!("`{text}`"), ty));
        let is_set = matches!(probe.node(), Node::Set(_));
        let tried = format!(
            "in {} tries, in play and in scrambled positions",
            probe.readings(|it| it.all(self.sides.map(|it| it.0)))
        );
        let afresh = "it is kept `per turn`, and so begins afresh with each turn; to keep it, write `per player` or nothing";
        let mut lines = Vec::new();
        match *reason {
            Reason::Constant(_, value) if let Some(variable) = self.variable(probe.node()) => {
                lines.push(format!("whenever this is read, {name} is {}", show(value, ty, is_set)));
                lines.push(
                    if variable.lifetime == Lifetime::PerTurn {
                        afresh
                    } else {
                        "it is set elsewhere, but set back before this clause is tried"
                    }
                    .into(),
                );
            }
            Reason::Constant(_, count) => {
                lines.push(format!("there are always {count} of {name}"));
                let is_placed = probe
                    .node()
                    .contains(&|it| matches!(it, Node::Set(SetExpr::Standing | SetExpr::Waiting)));
                lines.push(
                    if is_placed {
                        "no clause takes one away or brings one in"
                    } else {
                        "pieces in the reserve count too; those on the board are `standing`"
                    }
                    .into(),
                );
            }
            Reason::Reset(_, greatest) => {
                lines.extend([format!("{name} never got above {greatest}"), afresh.into()])
            }
            Reason::Never(..) | Reason::Exclusive(_) if let Some(sides) = self.sides => {
                let [side, other] = [sides.0, sides.1].map(|it| &self.context.book.colours[it.index()]);
                lines.push(format!("this often comes about for {other}, but never did for {side} {tried}"))
            }
            Reason::Never(..) if is_set => lines.push(format!("{name} was always empty, {tried}")),
            Reason::Never(..) if ty != Type::Truth => {
                lines.push(format!("{name} was always `nothing`, {tried}"))
            }
            Reason::Never(_, true) => lines.push(format!("{name} never held, {tried}")),
            Reason::Never(_, false) => lines.push(format!("{name} always held, {tried}")),
            Reason::Exclusive(_) => {
                lines.push(format!("each of its parts comes about, but never all at once, {tried}"))
            }
        }
        if matches!(reason, Reason::Never(..) | Reason::Exclusive(_)) {
            lines.extend(self.hint(probe.node()).map(String::from));
        }
        lines
    }

    /// What beginners most often take amiss about the words of a phrase.
    fn hint(&self, node: Node) -> Option<&'static str> {
        let has = |test: fn(&Expr) -> bool| node.contains(&|it| matches!(it, Node::Expr(it) if test(it)));
        let is_after = matches!(self.law, Law::React { .. });
        Some(match () {
            _ if has(|it| matches!(it, Expr::Property(Property::Rank | Property::File, _))) => {
                "ranks and files are the same for all; `row` and `column` count from the player's own side"
            }
            _ if has(|it| matches!(it, Expr::Seen(Seen::Row, ..))) => {
                "row 1 is the nearest to the player, whichever colour that is"
            }
            _ if has(|it| matches!(it, Expr::CellNamed(..))) && self.sides.is_some() => {
                "a cell's name is the same for all; a zone can be another cell for each colour"
            }
            _ if is_after
                && node.contains(&|it| matches!(it, Node::Set(SetExpr::Holding(_))))
                && has(|it| *it == Expr::Slot(Slot::TARGET)) =>
            {
                "by now the target holds the piece that has arrived; what stood there is the `occupant`"
            }
            _ if node.contains(&|it| matches!(it, Node::Set(SetExpr::Zone(..) | SetExpr::InOwnZone(_)))) => {
                "a zone with no `enemy` before it is the player's own"
            }
            _ if is_after && has(crate::conditions::is_occupant) => {
                "an `allow` or a `forbid` may keep the piece off such a target, or an earlier clause may have taken the occupant away"
            }
            _ if is_after
                && has(|it| *it == Expr::Slot(Slot::ORIGIN))
                && node.reads().meets(Dependencies::BOARD) =>
            {
                "an `after` clause sees the board when the piece has left its origin"
            }
            _ => return None,
        })
    }
}

fn show(value: Value, ty: Type, is_set: bool) -> String {
    match (ty, value) {
        (_, 0) if is_set => "empty".into(),
        _ if is_set => "the same".into(),
        (Type::Truth, _) => format!("`{}`", value != 0),
        (Type::Number, _) => value.to_string(),
        (_, NOTHING) => "`nothing`".into(),
        _ => "the same".into(),
    }
}
