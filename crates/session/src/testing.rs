//! A small game for the tests.

use loader::Loaded;
use rules_format::MemoryLibrary;

use crate::Session;

pub const RACE: &str = "format: 1
equipment:
  colours: [red, blue]
  dice: {faces: 1 to 6}
  tracks: {r: {cells: 12}}
  route: r
  pieces: {runner: {count: 1}}
setup: {runner: {red: r1, blue: r2}}
rules:
  - name: racing
    text: Move by the throw. The first at the end wins.
    law: |
      allow move runner by advance throw
      when stuck do end turn
      after move when target is r12 do win
";

/// A session of `rules` in which `actions` have been played.
pub fn from_rules(rules: &str, actions: &str) -> Session {
    let loaded = Loaded::new(&MemoryLibrary::new([("race.yaml", rules)]), "race.yaml", &[]).unwrap();
    let start = loaded.game(&[]).unwrap().start().unwrap();
    let mut session = Session::new(loaded, start);
    actions.split_whitespace().for_each(|action| _ = session.play_text(action).unwrap());
    session
}

pub fn race(actions: &str) -> Session {
    from_rules(RACE, actions)
}
