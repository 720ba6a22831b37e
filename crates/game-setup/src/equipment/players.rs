use core_board::{Colour, Player};
use diagnostics::{Code, Diagnostic};
use game_state::{ColourSet, Side};

use super::{Builder, Built};

impl Builder<'_> {
    pub fn players(&mut self) -> Built<()> {
        let (book, mut seats) = (self.book, self.seats()?);
        let neutral: ColourSet = book.neutral.iter().copied().collect();
        seats.iter_mut().for_each(|seat| seat.retain(|&colour| !neutral.contains(colour)));
        seats.retain(|seat| !seat.is_empty());
        if let Some(colour) = book.ruleset.equipment.neutral.first().filter(|_| seats.is_empty()) {
            return Err(Diagnostic::error(Code::BadEquipment, colour.span, "no colour is left for a player"));
        }
        let listed_team =
            |seat: &Vec<Colour>| book.equipment.teams.iter().position(|team| team.contains(&seat[0]));
        let mut teams: Vec<usize> = Vec::new();
        for (index, seat) in seats.iter().enumerate() {
            let partner = listed_team(seat)
                .and_then(|team| seats[..index].iter().position(|other| listed_team(other) == Some(team)));
            teams.push(partner.map_or(self.equipment.teams, |partner| teams[partner]));
            self.equipment.teams += usize::from(partner.is_none());
        }
        let colours_of = |test: &dyn Fn(usize) -> bool| {
            (0..seats.len()).filter(|&seat| test(seat)).flat_map(|seat| seats[seat].clone()).collect()
        };
        let side = |seat: usize| Side {
            colours: seats[seat].clone(),
            team: teams[seat],
            opponent: (seat..seats.len())
                .chain(0..seat)
                .find(|&other| teams[other] != teams[seat])
                .map(Player::new),
            related: [
                colours_of(&|other| other == seat),
                colours_of(&|other| other != seat && teams[other] == teams[seat]),
                colours_of(&|other| teams[other] != teams[seat]),
                neutral,
            ],
        };
        self.equipment.players = (0..seats.len()).map(side).collect();
        let owner = |colour| seats.iter().position(|seat| seat.contains(&colour)).map(Player::new);
        let colours = Colour::first_n(book.colours.len());
        self.equipment.owners = colours.clone().map(owner).collect();
        self.equipment.colours =
            colours.filter(|&colour| owner(colour).is_some() || neutral.contains(colour)).collect();
        self.equipment.facing = book.equipment.facing.clone();
        if let Some(first) = &book.equipment.first {
            self.equipment.first =
                Colour::decode(self.value(&first.value, None)?).and_then(owner).ok_or_else(|| {
                    Diagnostic::error(
                        Code::BadEquipment,
                        first.span,
                        "nobody plays the colour that should begin",
                    )
                })?;
        }
        Ok(())
    }

    fn seats(&self) -> Built<Vec<Vec<Colour>>> {
        for seating in &self.book.equipment.seats {
            if self.value(&seating.when, None)? != 0 {
                return Ok(seating.players.clone());
            }
        }
        match self.book.ruleset.equipment.seats.last().and_then(|seating| seating.when.as_ref()) {
            Some(last) => Err(Diagnostic::error(
                Code::BadEquipment,
                last.span,
                "none of the `seats` fits these options",
            )
            .help("leave `when` out of the last entry, so that it takes all other cases")),
            None => Ok(Colour::first_n(self.book.playable_colours).map(|colour| vec![colour]).collect()),
        }
    }
}
