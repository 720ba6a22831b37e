//! A program written against release 0.1.0 of the library. It uses every public item.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::path::Path;

use pravidla::{
    Bot, Error, ErrorKind, Estimate, Event, Game, Language, Paragraph, Playtest, Position, Report, Rules, Why,
};

/// Whoever takes b2 wins.
const CORNER: &str = "
format: 1
equipment: {colours: [red, blue], grid: {files: 2, ranks: 2}, pieces: {stone: {count: 2}}}
rules:
  - name: placing
    text: Whoever puts a stone on b2 wins.
    law: |
      allow place stone on empty
      measure stones after place
      after place when target is b2 do win
";

/// `rules` is the folder of the corpus's rule files.
pub fn run(rules: &Path) {
    let path = |name: &str| rules.join(name).display().to_string();
    let race = Rules::named(&path("race.yaml"));
    load(&race, &path("lenient.yaml")).unwrap();
    play(&race.load().unwrap()).unwrap();
    playtest(&Rules::from_text("corner", CORNER).load().unwrap()).unwrap();
}

fn load(race: &Rules, overlay: &str) -> Result<(), Error> {
    let game: Game = race.clone().set("players", 3).with(overlay).language(Language::Slovak).load()?;
    assert_eq!(game.title(), "Preteky");
    assert_eq!(game.players(), ["red", "blue", "green"]);
    let paragraphs: Vec<Paragraph> = game.paragraphs();
    assert_eq!(paragraphs.len(), 8);
    let Paragraph { id, name, text, ruling, .. } = paragraphs[0].clone();
    assert_eq!((id.as_str(), name.as_str(), text.as_str()), ("1", "entering", "A 4 enters a pawn."));
    assert_eq!(ruling, None::<String>);

    assert_eq!(Language::default(), Language::English);
    assert_eq!(race.load()?.title(), "The race");
    let shipped = Rules::named("clovece-classic").set("players", "2").with("must-capture").load()?;
    assert_eq!(shipped.players(), ["red", "green"]);

    assert_eq!(race.clone().set("players", 9).load().unwrap_err().kind(), ErrorKind::Rules);
    let error = Rules::from_text("broken", "format: 1\ntitel: x\n").load().unwrap_err();
    assert!(error.to_string().contains("broken.yaml:2:1"), "{error}");
    Ok(())
}

fn play(game: &Game) -> Result<(), Error> {
    let start: Position = game.start()?;
    assert_eq!(start.game().players(), ["red", "green"]);
    assert_eq!((start.to_act(), start.result()), (Some("red"), None));
    let chances: BTreeMap<String, f64> = start.chances().into_iter().collect();
    assert_eq!((chances.len(), chances["roll:3"]), (4, 0.25));

    let mut position = game.position("turn=red t1=red.pawn t5=red.pawn t7=green.pawn score=red:2")?;
    position.play("roll:2")?;
    assert_eq!(position.legal(), ["t5-t7"]);
    assert!(position.chances().is_empty());
    assert_eq!(game.position(&position.to_string())?.legal(), ["t5-t7"]);

    let Why { legal, paragraphs, text, .. } = position.why("t1-t3")?;
    assert!(!legal && !text.is_empty());
    assert_eq!(paragraphs[0].name, "knocking");
    assert!(position.why("t5-t7")?.legal);

    let before = position.clone();
    assert_eq!(position.play("t1-t3").unwrap_err().kind(), ErrorKind::Illegal);
    assert_eq!(position.play("sideways").unwrap_err().kind(), ErrorKind::Notation);
    assert_eq!(game.position("t1=red.king").unwrap_err().kind(), ErrorKind::Notation);
    assert_eq!(position.to_string(), before.to_string());

    let events: Vec<Event> = position.play("t5-t7")?;
    assert!(
        events.iter().any(|Event { paragraph, text, .. }| paragraph.name == "knocking" && !text.is_empty())
    );
    let board: BTreeMap<String, Vec<String>> = position.board();
    assert_eq!(board.keys().collect::<Vec<_>>(), ["t1", "t7"]);
    assert_eq!(board["t7"], ["red.pawn"]);
    assert_eq!(position.reserve(), BTreeMap::from([("green.pawn".to_owned(), 2_usize)]));
    let places = BTreeMap::from([("red".to_owned(), 1_u32), ("green".to_owned(), 2)]);
    assert_eq!((position.to_act(), position.result()), (None, Some(places)));
    Ok(())
}

/// Takes b2 at once, or leaves it to the last.
struct Stubborn {
    takes_b2: bool,
}

impl Bot for Stubborn {
    fn choose(&self, position: &Position, _luck: u64) -> String {
        position.legal().into_iter().find(|action| (action == "stone@b2") == self.takes_b2).unwrap()
    }
}

fn playtest(game: &Game) -> Result<(), Error> {
    let shy: Playtest = game.playtest(5).seed(7).threads(1).seat("all", Stubborn { takes_b2: false });
    let report: Report = shy.run()?;
    assert_eq!((report.games(), report.draws(), report.capped()), (5_u64, 0_u64, 0_u64));
    assert_eq!([report.wins("red"), report.wins("blue"), report.wins("grey")], [Some(0_u64), Some(5), None]);
    let Estimate { value, interval, .. } = report.turns();
    assert_eq!(value, 4.0_f64);
    assert!(interval.is_none_or(|(low, high)| low <= value && value <= high));
    assert_eq!(report.actions().value, 4.0);
    assert_eq!(report.measure("stones").map(|stones| stones.value), Some(4.0));
    assert_eq!(report.measure("sticks"), None);

    assert_eq!(shy.clone().cap(2_u32).run()?.capped(), 5);
    let bold = game.playtest(5).threads(1).seat("red", Stubborn { takes_b2: true });
    for bot in ["random", "easy", "normal", "strong"] {
        assert_eq!(bold.clone().seat_built_in("blue", bot).run()?.wins("red"), Some(5));
    }
    assert_eq!(bold.seat_built_in("blue", "oracle").run().unwrap_err().kind(), ErrorKind::Playtest);
    Ok(())
}

// What callers may do with the types. The compiler is the test.
const _: fn() = || {
    fn error<T: std::error::Error + Clone + Send + Sync + 'static>() {}
    fn shared<T: Clone + Debug + Send + Sync>() {}
    fn sent<T: Clone + Debug + Display + Send>() {}
    fn compared<T: Clone + Debug + Eq>() {}
    fn copied<T: Copy + Debug + PartialEq>() {}
    fn shown<T: Debug>() {}
    error::<Error>();
    shared::<Game>();
    shared::<Rules>();
    sent::<Position>();
    compared::<(Paragraph, Why, Event, ErrorKind, Language)>();
    copied::<(Estimate, ErrorKind, Language)>();
    shown::<Report>();
};
