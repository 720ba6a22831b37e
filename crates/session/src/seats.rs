//! Who controls each player.

use bots::{BuiltInBot, Seat, UnknownPlayer};
use interpreter::Player;

use crate::{Controller, Session};

impl Session {
    /// A person, unless the seats say otherwise.
    pub fn controller(&self, player: Player) -> Controller {
        self.seats.get(player.index()).copied().unwrap_or(Controller::Person)
    }

    /// Nobody once the game is over.
    pub fn controller_to_act(&self) -> Option<Controller> {
        self.position.to_act().map(|player| self.controller(player))
    }

    pub fn has_person(&self) -> bool {
        self.game().equipment().each_player().any(|player| self.controller(player) == Controller::Person)
    }

    /// Fills every seat: from `requested`, or else as it is now, or else with the default bot. If no person
    /// would play, the first seat that was left open goes to one.
    pub fn assign_seats(&mut self, requested: &[Seat<Controller>]) -> Result<(), UnknownPlayer> {
        let optional =
            |seat: &Seat<Controller>| Seat { player: seat.player.clone(), occupant: Some(seat.occupant) };
        let mut seats =
            bots::assign_seats(self.game(), &requested.iter().map(optional).collect::<Vec<_>>(), None)?;
        for (seat, &current) in seats.iter_mut().zip(&self.seats) {
            seat.get_or_insert(current);
        }
        if !seats.contains(&Some(Controller::Person))
            && let Some(open) = seats.iter_mut().find(|seat| seat.is_none())
        {
            *open = Some(Controller::Person);
        }
        self.seats =
            seats.into_iter().map(|seat| seat.unwrap_or(Controller::Bot(BuiltInBot::default()))).collect();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::race;

    fn assign(session: &mut Session, requested: &str) -> Result<Vec<&'static str>, UnknownPlayer> {
        let requested: Vec<_> = requested.split_whitespace().map(|seat| seat.parse().unwrap()).collect();
        session.assign_seats(&requested)?;
        Ok(session.seats.iter().map(|seat| seat.word()).collect())
    }

    #[test]
    fn the_first_open_seat_goes_to_a_person_unless_one_plays() {
        for (requested, seats) in [
            ("", ["person", "normal"]),
            ("red=easy", ["easy", "person"]),
            ("blue=person", ["normal", "person"]),
            ("all=random", ["random", "random"]),
        ] {
            let mut session = race("");
            assert_eq!(assign(&mut session, requested).unwrap(), seats);
            assert_eq!(session.has_person(), seats.contains(&"person"));
        }
    }

    #[test]
    fn a_seat_that_is_not_requested_stays_as_it_is() {
        let mut session = race("");
        assign(&mut session, "all=easy").unwrap();
        assert_eq!(assign(&mut session, "blue=strong").unwrap(), ["easy", "strong"]);
        assert_eq!(assign(&mut session, "pink=person").unwrap_err().known, ["red", "blue"]);
        assert_eq!(session.controller_to_act(), Some(Controller::Bot(BuiltInBot::Easy)));
    }

    #[test]
    fn with_no_seats_people_play() {
        assert!(race("").has_person());
        assert_eq!(race("").controller_to_act(), Some(Controller::Person));
    }
}
