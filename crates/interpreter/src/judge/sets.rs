use core_board::{Bits, Id, NOTHING, Register};
use rules_check::{Set, Whose};

use super::{Judge, Scene, Walk};
use crate::equipment::item;

/// The colours in a set of bits.
pub(crate) fn each_colour(colours: u32) -> impl Iterator<Item = Id> {
    Bits([u64::from(colours)]).into_iter()
}

impl<const W: usize> Judge<'_, W> {
    pub fn set(&self, set: &Set, scene: &mut Scene<W>) -> Bits<W> {
        let board = self.board();
        self.work.spend(1);
        match set {
            Set::Fixed(members) => members.resize(),
            Set::Only(member) => Bits::only(self.value(member, scene)),
            Set::Variable(index) => board.get(Register::spare(*index)),
            Set::Union(parts) => parts.iter().fold(Bits::EMPTY, |all, part| all | self.set(part, scene)),
            Set::Intersection(parts) => {
                parts.iter().fold(Bits::FULL, |all, part| all & self.set(part, scene))
            }
            Set::Except(all, but) => self.set(all, scene) - self.set(but, scene),
            Set::If(condition, yes, no) => {
                self.set(if self.holds(condition, scene) { yes } else { no }, scene)
            }
            Set::Where(members, ..) => {
                self.each(members, scene).filter(|&member| self.passes(set, member, scene)).collect()
            }
            Set::Cells => self.equipment.geometry.cells().resize(),
            Set::Occupied => board.get(Register::OCCUPIED),
            Set::Passed => scene.passed,
            Set::Zone(zone, whose) => each_colour(self.colours(whose, scene))
                .fold(Bits::EMPTY, |all, colour| all | self.equipment.zones[*zone][colour as usize].resize()),
            Set::Route(whose) => {
                let routes = each_colour(self.colours(whose, scene))
                    .filter_map(|colour| item(&self.equipment.routes, colour));
                routes.flatten().copied().collect()
            }
            Set::Holding(pieces) => {
                let uncovered =
                    self.each(pieces, scene).filter(|&piece| !board.get(Register::COVERED).contains(piece));
                uncovered.map(|piece| board.cell(piece)).collect()
            }
            Set::CellsOf(pieces) => self.each(pieces, scene).map(|piece| board.cell(piece)).collect(),
            Set::Walk(legs, from, colour) => {
                let (walk, mut reached) =
                    (Walk::new(legs, self.value(from, scene), self.value(colour, scene)), Bits::EMPTY);
                self.walk(walk, scene, &mut |_, target, _| reached |= Bits::only(target));
                reached
            }
            Set::Between(from, ends) => {
                let from = self.value(from, scene);
                let lines = self.each(ends, scene).filter(|_| self.work.spend(20));
                lines.filter_map(|to| self.equipment.geometry.between(from, to)).flatten().collect()
            }
            Set::Anything => Bits::FULL,
            Set::InGame => board.get(Register::IN_GAME),
            Set::Standing => board.get(Register::STANDING),
            Set::Waiting => board.get(Register::WAITING),
            Set::Covered => board.get(Register::COVERED),
            Set::OfKind(kind) => match self.value(kind, scene) {
                NOTHING => Bits::EMPTY,
                kind => board.get(Register::pieces_of_kind(kind)),
            },
            Set::OfColour(whose) => each_colour(self.colours(whose, scene))
                .fold(Bits::EMPTY, |all, colour| all | board.get(Register::pieces_of_colour(colour))),
            Set::StandingIn(cells) => self.each(cells, scene).flat_map(|cell| board.stack(cell)).collect(),
            Set::InOwnZone(_) => {
                self.each(&Set::Standing, scene).filter(|&piece| self.contains(set, piece, scene)).collect()
            }
        }
    }

    /// The members of a set, paid for in advance; none once the work is spent.
    fn each(&self, set: &Set, scene: &mut Scene<W>) -> impl Iterator<Item = Id> + use<W> {
        let members = self.set(set, scene);
        (members & Bits::all_if(self.work.spend(members.len() as u32))).into_iter()
    }

    /// Whether a member meets the condition of a `where`.
    fn passes(&self, filtered: &Set, member: Id, scene: &mut Scene<W>) -> bool {
        let Set::Where(_, slot, condition) = filtered else { return true };
        // A subject's own `where` may use the slot of the one that is said of it.
        let outer = std::mem::replace(&mut scene[*slot], member);
        let holds = !self.work.is_spent() && self.holds(condition, scene);
        scene[*slot] = outer;
        holds
    }

    /// Like looking in [`Self::set`], but it does not try the other members.
    pub fn contains(&self, set: &Set, member: Id, scene: &mut Scene<W>) -> bool {
        let board = self.board();
        match set {
            _ if member == NOTHING => false,
            Set::Union(parts) => parts.iter().any(|part| self.contains(part, member, scene)),
            Set::Intersection(parts) => parts.iter().all(|part| self.contains(part, member, scene)),
            Set::Except(all, but) => self.contains(all, member, scene) && !self.contains(but, member, scene),
            Set::Where(members, ..) => {
                self.contains(members, member, scene) && self.passes(set, member, scene)
            }
            Set::Holding(pieces) => self.contains(pieces, board.top(member), scene),
            Set::StandingIn(cells) => self.contains(cells, board.cell(member), scene),
            Set::InOwnZone(zone) => self.equipment.in_zone(*zone, board.colour(member), board.cell(member)),
            _ => self.set(set, scene).contains(member),
        }
    }

    pub fn exists(&self, set: &Set, scene: &mut Scene<W>) -> bool {
        match set {
            Set::Where(members, ..) => {
                self.each(members, scene).any(|member| self.passes(set, member, scene))
            }
            _ => !self.set(set, scene).is_empty(),
        }
    }

    /// The colours meant, as bits.
    pub fn colours(&self, whose: &Whose, scene: &mut Scene<W>) -> u32 {
        match whose {
            Whose::Colour(colour) => u32::try_from(self.value(colour, scene)).map_or(0, |colour| 1 << colour),
            Whose::Related(relation, player) => self.equipment.related(*relation, self.value(player, scene)),
        }
    }
}
