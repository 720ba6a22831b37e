use core_board::{Id, NOTHING};
use diagnostics::{Code, Diagnostic};

use super::Player;
use super::builder::{Builder, Laid};

fn bits(colours: impl IntoIterator<Item = Id>) -> u32 {
    colours.into_iter().map(|colour| 1 << colour).sum()
}

impl Builder<'_> {
    pub fn players(&mut self) -> Laid<()> {
        let (book, seats) = (self.book, self.seats()?);
        let neutral = book.playable_colours as Id..book.colours.len() as Id;
        let listed_team =
            |seat: &Vec<Id>| book.equipment.teams.iter().position(|team| team.contains(&seat[0]));
        let mut teams: Vec<usize> = Vec::new();
        for (index, seat) in seats.iter().enumerate() {
            let partner = listed_team(seat)
                .and_then(|team| seats[..index].iter().position(|other| listed_team(other) == Some(team)));
            teams.push(partner.map_or(self.equipment.teams, |partner| teams[partner]));
            self.equipment.teams += usize::from(partner.is_none());
        }
        let colours_of = |test: &dyn Fn(usize) -> bool| {
            bits((0..seats.len()).filter(|&seat| test(seat)).flat_map(|seat| seats[seat].clone()))
        };
        let player = |seat: usize| Player {
            colours: seats[seat].clone(),
            team: teams[seat],
            opponent: (seat..seats.len())
                .chain(0..seat)
                .find(|&other| teams[other] != teams[seat])
                .map_or(NOTHING, |other| other as Id),
            related: [
                colours_of(&|other| other == seat),
                colours_of(&|other| other != seat && teams[other] == teams[seat]),
                colours_of(&|other| teams[other] != teams[seat]),
                bits(neutral.clone()),
            ],
        };
        self.equipment.players = (0..seats.len()).map(player).collect();
        let owner =
            |colour| seats.iter().position(|seat| seat.contains(&colour)).map_or(NOTHING, |seat| seat as Id);
        self.equipment.owners = (0..neutral.end).map(owner).collect();
        self.equipment.colours =
            (0..neutral.end).filter(|colour| owner(*colour) != NOTHING || neutral.contains(colour)).collect();
        self.equipment.facing = book.equipment.facing.clone();
        if let Some(first) = &book.equipment.first {
            self.equipment.first = owner(self.value(&first.value, 0)?);
            if self.equipment.first == NOTHING {
                return Err(Diagnostic::error(
                    Code::BadEquipment,
                    first.span,
                    "nobody plays the colour that should begin",
                ));
            }
        }
        Ok(())
    }

    fn seats(&self) -> Laid<Vec<Vec<Id>>> {
        for seating in &self.book.equipment.seats {
            if self.value(&seating.when, 0)? != 0 {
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
            None => Ok((0..self.book.playable_colours as Id).map(|colour| vec![colour]).collect()),
        }
    }
}
