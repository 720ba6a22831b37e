//! A packed state must lose nothing.

use interpreter::{Omitted, Packer, Playout, Rng};
use notation::PositionText;

use crate::support::shipped_games;

/// The order of the remembered positions is not kept.
fn words(playout: &Playout) -> (Vec<notation::PositionWord>, Vec<u64>) {
    let (mut words, mut history) = (playout.position().unwrap().words(), playout.history().to_vec());
    words.retain(|word| word.key != "seen");
    words.iter_mut().for_each(|word| word.is_implied = false);
    history.sort_unstable();
    (words, history)
}

#[test]
fn every_shipped_game_plays_on_alike_from_a_packed_state() {
    let rng = &mut Rng::with_seed(1);
    for (name, game) in shipped_games() {
        let (mut packer, mut real) =
            (Packer::new(&game, Omitted::default()), game.start().unwrap().playout());
        let (mut copy, mut legal, mut legal_in_copy) = (real.clone(), Vec::new(), Vec::new());
        for step in 0..200 {
            let bytes = packer.pack(&real).to_vec();
            assert_eq!(packer.pack(&copy), bytes, "{name}");
            packer.unpack(&bytes, 0, &mut copy).unwrap();
            if step % 40 == 0 {
                assert_eq!(words(&copy), words(&real), "{name}");
            }
            for (playout, actions) in [(&real, &mut legal), (&copy, &mut legal_in_copy)] {
                playout.legal(actions);
                actions.sort_unstable();
            }
            assert_eq!(legal, legal_in_copy, "{name}");
            let Some(&action) = rng.choice(&legal) else { break };
            [&mut real, &mut copy].into_iter().for_each(|playout| playout.play(action).unwrap());
        }
    }
}
