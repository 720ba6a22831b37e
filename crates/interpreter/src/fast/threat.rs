//! `afterwards ... can move to ...`, tried only for the actions that could make it true.
//!
//! If no attacker reaches the guarded pieces now, a quiet action can change that only by emptying
//! or filling a cell on some attacker's way to them.

use core_board::{Bits, Register};
use rules_check::{Destination, Effect, Law, Set, Slot, Value, Verb};

use super::lane::Way;
use super::lower::Lower;
use super::mask::Mask;
use super::nodes::Test;
use crate::action::Form;
use crate::fold::Folder;
use crate::judge::{Judge, Scene};

pub(crate) struct Threat<const W: usize> {
    written: Value,
    /// The attackers and the guarded pieces together.
    parties: Set,
    attackers: Mask<W>,
    guarded: Mask<W>,
    throw: i32,
    /// The whole condition, for the actions that must be tried.
    pub is_averted: Test<W>,
}

/// The actions from or to these cells must be tried.
#[derive(Clone, Copy)]
pub(crate) struct Suspects<const W: usize> {
    pub origins: Bits<W>,
    pub targets: Bits<W>,
}

impl<const W: usize> Suspects<W> {
    pub const NONE: Self = Suspects { origins: Bits::EMPTY, targets: Bits::EMPTY };
    const ALL: Self = Suspects { origins: Bits::FULL, targets: Bits::FULL };
}

/// Whether an effect leaves alone every piece but the one that was landed on.
pub(crate) fn is_quiet(effect: &Effect, on_capture: &[&Law]) -> bool {
    let is = |pieces: &Set, slot| *pieces == Set::Only(Box::new(Value::Slot(slot)));
    match effect {
        Effect::Capture(pieces, _) => {
            is(pieces, Slot::OCCUPANT)
                && on_capture
                    .iter()
                    .flat_map(|law| law.effects())
                    .all(|effect| !matches!(effect, Effect::Capture(..)) && is_quiet(effect, &[]))
        }
        Effect::Send(pieces, Destination::Reserve | Destination::Out) => is(pieces, Slot::CAPTURED),
        Effect::Send(..) | Effect::ChangeKind(..) | Effect::ChangeColour(..) => false,
        _ => true,
    }
}

/// A description with the words that only say "not out of the game" left out.
fn by_looks(pieces: &Set) -> Set {
    match pieces {
        Set::Intersection(parts) => Set::Intersection(
            parts.iter().filter(|part| !matches!(part, Set::InGame | Set::Standing)).map(by_looks).collect(),
        ),
        other => other.clone(),
    }
}

impl<const W: usize> Threat<W> {
    /// Takes the condition that `threat` stands for out of `late`. The first that fits becomes the threat.
    pub fn take_from(late: &mut Vec<Value>, threat: &mut Option<Self>, lower: Lower) -> bool {
        if threat.is_none() {
            *threat = late.iter().find_map(|condition| Threat::new(condition, lower));
        }
        let count = late.len();
        late.retain(|condition| threat.as_ref().is_none_or(|threat| threat.written != *condition));
        late.len() < count
    }

    fn new(condition: &Value, lower: Lower) -> Option<Self> {
        let Value::Not(inner) = condition else { return None };
        let Value::Afterwards(inner) = &**inner else { return None };
        let Value::Can(can) = &**inner else { return None };
        let (Verb::Move, Some(Set::CellsOf(guarded)), &Value::TRUE) = (can.verb, &can.to, &can.condition)
        else {
            return None;
        };
        let (attackers, guarded) = (by_looks(&can.who), by_looks(guarded));
        Some(Threat {
            written: condition.clone(),
            attackers: lower.described(&attackers, false)?,
            guarded: lower.described(&guarded, true)?,
            parties: Set::Union(vec![attackers, guarded]),
            throw: can.throw.constant()?,
            is_averted: lower.test(condition),
        })
    }

    /// Whether the piece that `folder` knows may be an attacker or guarded itself.
    pub fn involves(&self, folder: &Folder) -> bool {
        folder.value(&Value::Slot(Slot::PIECE).among(self.parties.clone())) != Value::FALSE
    }

    #[inline(never)]
    pub fn suspects(&self, judge: &Judge<W>, scene: &mut Scene<W>) -> Suspects<W> {
        self.narrow(judge, scene).unwrap_or(Suspects::ALL)
    }

    #[inline]
    fn narrow(&self, judge: &Judge<W>, scene: &mut Scene<W>) -> Option<Suspects<W>> {
        let board = judge.board();
        if !board.get(Register::COVERED).is_empty() {
            return None;
        }
        let (guarded, occupied) = (self.guarded.members(judge, scene), board.get(Register::OCCUPIED));
        let mut suspects = Suspects { origins: Bits::EMPTY, targets: guarded };
        for (player, _) in judge.by_mover(self.attackers.members(judge, scene)) {
            let plan = judge.rules?.plan(player, self.throw).filter(|plan| plan.is_whole)?;
            for cell in guarded {
                for lane in plan.lanes.iter().filter(|lane| lane.form == Form::Move && !lane.looks_ahead) {
                    for origin in lane.inverse[cell as usize] & lane.standing(board) {
                        match &lane.way {
                            _ if lane.volatile => return None,
                            Way::Slide(directions) => {
                                let (rays, _) = directions
                                    .iter()
                                    .find(|(rays, _)| rays[origin as usize].contains(cell))?;
                                let shields =
                                    (rays[origin as usize] - rays[cell as usize] - Bits::only(cell))
                                        & occupied;
                                if shields.is_empty() {
                                    return None;
                                }
                                suspects.origins |=
                                    shields & Bits::all_if(shields == Bits::only(shields.lowest()));
                            }
                            _ => {
                                let scene = &mut Scene::new(player, self.throw);
                                let wanted = Bits::only(cell) & lane.open.members(judge, scene);
                                if !lane.targets(judge, scene, board.top(origin), origin, wanted).is_empty() {
                                    return None;
                                }
                                let way = lane.support.get(cell as usize).copied().unwrap_or_default();
                                (suspects.origins, suspects.targets) =
                                    (suspects.origins | way, suspects.targets | way);
                            }
                        }
                    }
                }
            }
        }
        Some(suspects)
    }
}
