//! A way that is gone several times over, as one action.

use std::collections::HashSet;

use core_board::{Bits, Cell, CellSet, Colour, Id, Location, PieceId, Register};
use game_state::Bindings;
use rules_ir::{Leg, Repeat, Rounds, Slot};

use crate::Evaluator;
use crate::walk::Path;

/// Where some rounds have got to, with all that decides how they can go on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Chain<const W: usize> {
    at: Cell,
    /// How the first round went, if all must go so.
    course: Option<(i32, i32)>,
    /// What no later round may use: the cells gone `over`, or where that matters, those landed on.
    used: CellSet<W>,
    /// Counted only if their number must be exact.
    rounds: i32,
}

/// What all rounds share.
struct Search<'a, const W: usize> {
    repeat: &'a Repeat,
    colour: Option<Colour>,
    bindings: &'a Bindings<W>,
    over: Option<CellSet<W>>,
}

impl<const W: usize> Evaluator<'_, W> {
    /// Calls `arrive` once for each end, or with `over`, for each end and the cells gone over on the way there.
    pub(crate) fn repeat(
        &self,
        repeat: &Repeat,
        origin: Cell,
        colour: Option<Colour>,
        bindings: &Bindings<W>,
        arrive: &mut dyn FnMut(Cell, CellSet<W>),
    ) {
        let over = repeat.over.as_ref().map(|cells| self.set(cells, bindings).cast() - Bits::only(origin));
        let (search, mut lifted) = (Search { repeat, colour, bindings, over }, None);
        // A piece that goes over others may cross the cell that it has left, and even end there.
        if let Some(piece) = PieceId::decode(bindings[Slot::PIECE])
            && over.is_some()
            && self.board().cell(piece) == Some(origin)
            && self.fuel.spend(8 * W as u32)
        {
            lifted.insert(*self.state).board.send(piece, Location::Out);
        }
        let (ends, mut told) = (
            Evaluator { state: lifted.as_ref().unwrap_or(self.state), ..*self }.chains(&search, origin),
            HashSet::new(),
        );
        for Chain { at, used, .. } in ends {
            let passed = used & Bits::all_if(over.is_some());
            if (at != origin || over.is_some()) && told.insert((at, passed)) {
                arrive(at, passed);
            }
        }
    }

    /// The chains that may end where they are.
    fn chains(&self, search: &Search<W>, origin: Cell) -> Vec<Chain<W>> {
        let rounds = &search.repeat.rounds;
        let most = match rounds {
            Rounds::UpTo(count) | Rounds::Exactly(count) => self.value(count, search.bindings),
            Rounds::Any | Rounds::ToEnd => i32::MAX,
        };
        let used = Bits::only(origin) & Bits::all_if(search.avoids_landings());
        let start = Chain { at: origin, course: None, used, rounds: 0 };
        let (mut latest, mut seen, mut ends) = (vec![start], HashSet::from([start]), Vec::new());
        for round in 1..=most {
            for chain in std::mem::take(&mut latest) {
                let longer = if round == 1 || self.may_go_on(search, chain.at) {
                    self.one_round(search, chain)
                } else {
                    Vec::new()
                };
                ends.extend((*rounds == Rounds::ToEnd && round > 1 && longer.is_empty()).then_some(chain));
                latest.extend(
                    longer.into_iter().filter(|&it| self.fuel.spend(8 * W as u32) && seen.insert(it)),
                );
            }
            match rounds {
                _ if latest.is_empty() => break,
                Rounds::Any | Rounds::UpTo(_) => ends.extend(&latest),
                Rounds::Exactly(_) if round == most => ends.extend(&latest),
                Rounds::Exactly(_) | Rounds::ToEnd => {}
            }
        }
        ends
    }

    fn may_go_on(&self, search: &Search<W>, from: Cell) -> bool {
        search.repeat.condition.is_some() || self.board().top(from).is_none()
    }

    fn one_round(&self, search: &Search<W>, chain: Chain<W>) -> Vec<Chain<W>> {
        let (Search { repeat, colour, bindings, over }, mut longer) = (search, Vec::new());
        self.follow(
            &repeat.legs,
            Path::from(chain.at),
            *colour,
            bindings,
            &mut |Path { at, heading, visited }| {
                let passed = visited - Bits::only(at) - Bits::only(chain.at);
                let course = repeat.onward.then(|| match repeat.legs[0] {
                    Leg::Leap(..) => self.change_of_place(chain.at, at),
                    _ => (heading.index() as i32, 0),
                });
                let new = over
                    .map_or(Bits::only(at) & Bits::all_if(search.avoids_landings()), |over| passed & over);
                let is_blocked =
                    over.is_some() && (new.is_empty() || self.board().cells(Register::OCCUPIED).contains(at));
                let mut round = **bindings;
                round[Slot::ORIGIN] = chain.at.value();
                round.bind_target(Some(at), passed, self.board());
                if at != chain.at
                    && !is_blocked
                    && !new.meets(chain.used)
                    && chain.course.is_none_or(|first| Some(first) == course)
                    && repeat.condition.as_ref().is_none_or(|condition| self.holds(condition, &round))
                {
                    let rounds = chain.rounds + i32::from(matches!(repeat.rounds, Rounds::Exactly(_)));
                    longer.push(Chain { at, course, used: chain.used | new, rounds });
                }
            },
        );
        longer
    }

    fn change_of_place(&self, from: Cell, to: Cell) -> (i32, i32) {
        let [from, to] = [from, to].map(|cell| self.equipment.geometry.coordinates(cell).unwrap_or_default());
        (to.0 - from.0, to.1 - from.1)
    }
}

impl<const W: usize> Search<'_, W> {
    /// Otherwise a piece could go to and fro to make up the number, and would never come to an end.
    fn avoids_landings(&self) -> bool {
        self.over.is_none() && matches!(self.repeat.rounds, Rounds::Exactly(_) | Rounds::ToEnd)
    }
}
