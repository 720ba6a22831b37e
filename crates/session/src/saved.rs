//! A session as text, with the rules inside.
//!
//! A saved game needs no other file, so it opens after its rule files have been edited or lost.

mod envelope;
mod read;
mod write;

pub use write::SaveError;

/// The format that is written, and the latest that is read.
pub const FORMAT: u32 = 1;
/// The size of a saved game in bytes. A caller need read only one byte more.
pub const FILE_BYTES: usize = 8 << 20;
/// How the name of a saved game ends, after a dot.
pub const EXTENSION: &str = "saved";

#[cfg(test)]
mod tests {
    use bots::BuiltInBot;
    use notation::PositionText;

    use crate::testing::race;
    use crate::{Controller, Session};

    fn reread(session: &Session) -> Session {
        Session::from_saved("race.saved", session.to_saved().as_bytes()).unwrap()
    }

    #[test]
    fn a_session_reads_back_whole() {
        let mut session = race("2 r1-r3 3");
        session.seats = vec![Controller::Bot(BuiltInBot::Easy), Controller::Person];
        (session.seed, session.typed_dice) = (Some(7), true);
        let read = reread(&session);
        assert_eq!((read.actions(), read.position().text()), (session.actions(), session.position().text()));
        assert_eq!((read.seats, read.seed, read.typed_dice), (session.seats, Some(7), true));
    }

    #[test]
    fn seats_and_a_seed_that_were_never_set_stay_unset() {
        let read = reread(&race("2"));
        assert_eq!((read.seats, read.seed), (Vec::new(), None));
    }

    #[test]
    fn an_illegal_action_is_refused_by_its_number() {
        let text = race("2 r1-r3").to_saved().replace("r1-r3", "r1-r4");
        let problems = Session::from_saved("race.saved", text.as_bytes()).err().unwrap();
        assert_eq!(problems.diagnostics[0].message, "action 2, `r1-r4`, is not legal");
    }
}
