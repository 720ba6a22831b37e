use interpreter::Setting;
use loader::{Loaded, Problems, SHIPPED, SHIPPED_HEADERS, Shipped, lineage};
use rules_format::{FileKind, Header, Language, Localised, MemoryLibrary};
use session::{ActionError, Session};

const RACE: &str = "format: 1
title: {en: The race, sk: Preteky}
options:
  track_length: {default: 6, min: 1, max: 900, text: {en: Cells of the track., sk: Počet políčok trate.}}
  pace: {default: very_slow, values: [very_slow, fast]}
  opener: {default: red, values: [red, blue], text: {en: Who begins., sk: Kto začína.}}
  with_hurdles: {default: false, text: {en: With hurdles., sk: S prekážkami.}}
words:
  pace: {en: pace, sk: tempo}
  very_slow: {en: at a walk, sk: krokom}
  fast: {en: at a run, sk: behom}
requires:
  - {that: not (with_hurdles and pace is fast)}
equipment:
  colours: [red, blue]
  grid: {files: 2, ranks: track_length}
  pieces: {runner: {}}
setup: {runner: {red: a1, blue: b2}}
rules:
  - name: running
    text: A runner steps up.
    law: allow move runner by step forward
  - name: keeping_off
    text: Blue stays where it is.
    law: forbid move when origin is b2
";

/// Each has a name, which with spaces is its English title, a Slovak title and the rest of its file.
const HOUSE_RULES: [(&str, &str, &str); 12] = [
    ("long_jump", "Skok", "replace: [{name: running, text: Jump.}]"),
    ("no_running", "Státie", "remove: [running]"),
    ("wide_track", "Široká trať", "equipment: {grid: {files: 4}}"),
    ("wider_track", "Širšia trať", "equipment: {grid: {files: 5}}"),
    ("first_rest", "Oddych", "add: [{name: resting, text: Rest., law: allow pass}]"),
    ("second_rest", "Prestávka", "add: [{name: resting, text: Rest., law: allow pass}]"),
    ("far_pit", "Jama", "add: [{name: pit, text: A pit., law: forbid move when target is a5}]"),
    ("for_chess", "Šachové", "fits: [chess]"),
    ("no_castling", "Bez rošády", "remove: [castling]"),
    ("bad_law", "Preklep", "add: [{name: typo, text: Oops., law: allow move runer by step forward}]"),
    ("bad_yaml", "Neporiadok", "add: [{name: typo"),
    ("rash_promise", "Sľub", "add: [{name: promise, text: Never., law: always a2 is empty}]"),
];

fn library() -> MemoryLibrary {
    let overlays = HOUSE_RULES.map(|(name, title, rest)| {
        let english = name.replace('_', " ");
        (name, format!("format: 1\noverlay: {name}\ntitle: {{en: {english}, sk: {title}}}\n{rest}\n"))
    });
    let others = [
        ("race", RACE),
        ("babka", "format: 1\noverlay: babka\nrulez: []"),
        ("nová", "format: 2\noverlay: later"),
        ("hra", "saved_format: 1"),
    ];
    let files = overlays.into_iter().chain(others.map(|(name, text)| (name, text.to_owned())));
    MemoryLibrary::new(files.map(|(name, text)| (format!("{name}.yaml"), text)))
}

/// The race with some overlays and settings, as in `far_pit pace=fast`.
fn race(choice: &str) -> Result<Session, Problems> {
    let overlays = Vec::from_iter(choice.split_whitespace().filter(|it| !it.contains('=')).map(String::from));
    let settings = choice.split_whitespace().filter_map(|it| it.split_once('='));
    let loaded = Loaded::new(&library(), "race", &overlays)?;
    let game = loaded.game(&Vec::from_iter(settings.map(|(name, value)| Setting::new(name, value))))?;
    Ok(Session::new(loaded, game.start().unwrap()))
}

/// In Slovak, with no trace of the file or of English.
#[track_caller]
fn told(problems: &Problems) -> String {
    let told = problems.for_players(Language::Slovak).join("\n");
    assert!(told.ends_with('.') && !told.contains(".."), "{told}");
    assert!(!told.contains(['`', '_', '^', '|', '{', '=']) && !told.contains(".yaml"), "{told}");
    for word in told.split(|it: char| !it.is_alphanumeric() && it != '-') {
        let is_english =
            "the and is of with not cannot true false red blue error".split(' ').any(|it| it == word);
        assert!(!is_english && SHIPPED.iter().all(|&(name, _)| name != word), "`{word}` in: {told}");
    }
    told
}

/// Lets a snapshot show both languages.
#[track_caller]
fn both(case: &str, problems: &Problems) -> String {
    format!("{case}\n  {}\n  {}", told(problems), problems.for_players(Language::English).join("\n"))
}

fn slovak(text: &Localised) -> String {
    let words = text.exactly(Language::Slovak).unwrap().value.split_whitespace();
    Vec::from_iter(words).join(" ").trim_end_matches('.').into()
}

fn shipped(name: &str) -> &'static Header {
    SHIPPED_HEADERS.iter().find(|header| header.name == name).unwrap()
}

fn fits(rule: &Header, game: &Header) -> bool {
    lineage(game, &[]).any(|parent| rule.fits.iter().any(|fit| fit.value == parent.name))
}

fn games() -> impl Iterator<Item = &'static Header> {
    SHIPPED_HEADERS.iter().filter(|header| header.kind == FileKind::Game)
}

#[test]
fn every_shipped_conflict_is_told_with_both_titles_and_the_reason() {
    let mut count = 0;
    for one in SHIPPED_HEADERS.iter() {
        for (other, reason) in one.conflicts.iter() {
            let other = shipped(&other.value);
            let game = games().find(|game| fits(one, game) && fits(other, game)).unwrap();
            let problems = Loaded::new(&Shipped, &game.name, &[one.name.clone(), other.name.clone()]).err();
            let [one, other, reason] = [&one.title, &other.title, reason].map(slovak);
            let expected = format!("Domáce pravidlá „{one}“ a „{other}“ sa nedajú hrať spolu: {reason}.");
            assert_eq!(told(&problems.unwrap()), expected);
            count += 1;
        }
    }
    assert!(count >= 10, "{count}");
}

#[test]
fn every_shipped_house_rule_says_that_it_does_not_fit_another_game() {
    let game = shipped("royal-ur");
    for rule in SHIPPED_HEADERS.iter().filter(|header| !header.fits.is_empty() && !fits(header, game)) {
        let told = told(&Loaded::new(&Shipped, &game.name, std::slice::from_ref(&rule.name)).err().unwrap());
        let (title, game) = (slovak(&rule.title), slovak(&game.title));
        assert!(told.starts_with(&format!("Domáce pravidlo „{title}“ sa nehodí k hre „{game}“")), "{told}");
    }
    let told = told(&Loaded::new(&Shipped, "clovece", &["three-tries".into()]).err().unwrap());
    assert!(told.ends_with("má vlastné pokusy v §3."), "{told}");
}

#[test]
fn every_shipped_requirement_is_told_with_its_reason() {
    let mut count = 0;
    for (name, _) in SHIPPED.iter().filter(|(_, text)| text.contains("\nrequires:")) {
        let loaded = match games().find(|game| fits(shipped(name), game)) {
            Some(game) => Loaded::new(&Shipped, &game.name, &[name.to_string()]).unwrap(),
            None => Loaded::new(&Shipped, name, &[]).unwrap(),
        };
        let settings = loaded.rulebook.options.iter().flat_map(|option| {
            let values = Vec::from_iter(option.allowed().replace(" to ", ", ").split(", ").map(String::from));
            values.into_iter().map(|value| Setting::new(&option.name, value))
        });
        let refusals = Vec::from_iter(settings.filter_map(|it| loaded.game(&[it]).err()).map(|it| told(&it)));
        for requirement in &loaded.rulebook.ruleset.requires {
            let reason = slovak(requirement.because.as_ref().unwrap());
            assert!(refusals.iter().any(|told| told.contains(&reason)), "{name}: {refusals:?}");
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn a_wrong_choice_in_a_new_game() {
    let choices = [
        "long_jump no_running",
        "wide_track wider_track",
        "first_rest second_rest",
        "for_chess",
        "no_castling",
        "with_hurdles=true pace=fast",
        "track_length=1000",
        "pace=backwards",
        "opener=green",
        "with_hurdles=maybe",
        "side_length=3 top_speed=4",
        "track_length=900",
        "track_length=1",
        "far_pit track_length=4 opener=blue",
        "stratené",
        "nová",
        "hra",
        "bad_law",
        "bad_yaml",
        "babka",
    ];
    insta::assert_snapshot!(
        choices.map(|choice| both(choice, &race(choice).err().expect(choice))).join("\n")
    );
}

#[test]
fn a_saved_game_that_cannot_be_opened() {
    let saved = race("pace=fast first_rest").unwrap().to_saved();
    let playing =
        |actions: &str| saved.replace("\nrules:", &format!("\nactions: {actions}\nrules:")).into_bytes();
    let files = [
        ("a rule file", RACE.into()),
        ("a picture", b"\x89PNG\r\n\x1a\n\0\0\xff".to_vec()),
        ("half", saved.as_bytes()[..saved.len() / 2].to_vec()),
        ("a later format", saved.replace("saved_format: 1", "saved_format: 2").into()),
        ("a wrong key", saved.replace("\nset:", "\nsett:").into()),
        ("a wrong setting", saved.replace("pace: fast", "pace: quick").into()),
        ("wrong rules", saved.replace("allow pass", "allow sleep").into()),
        ("no action", playing("hop")),
        ("an action that nothing allows", playing("a1-b5")),
        ("a forbidden action", playing("pass b2-b1")),
    ];
    let open = |(case, bytes): (_, Vec<u8>)| {
        both(case, &Session::from_saved("hry/včera.saved", &bytes).err().expect(case))
    };
    insta::assert_snapshot!(files.map(open).join("\n"));
}

#[test]
fn a_hole_in_the_rules_that_shows_in_play() {
    let play = |choice| {
        let mut session = race(choice).unwrap();
        let Err(ActionError::Runtime(error)) = session.play_text("a1-a2") else {
            panic!("{choice} plays on")
        };
        told(&session.loaded().diagnose(&error))
    };
    assert_eq!(
        play("rash_promise first_rest"),
        "V hre „Preteky“ sa pre chybu v §4 nedá pokračovať. Neplatí niečo, čo má podľa pravidiel platiť vždy."
    );
    assert_eq!(
        play(""),
        "V hre „Preteky“ sa pre chybu v pravidlách nedá pokračovať. \
         Hráč nemá žiadny ťah a nijaký paragraf nehovorí, čo sa má stať."
    );
}

#[test]
fn a_reason_in_a_third_language_stands_in_an_english_sentence() {
    let game = RACE.replace("is fast)}", "is fast), because: {en: too fast, de: \"zu schnell!\"}}");
    let loaded = Loaded::new(&MemoryLibrary::new([("race.yaml", game)]), "race", &[]).unwrap();
    let problems =
        loaded.game(&[Setting::new("pace", "fast"), Setting::new("with_hurdles", "true")]).err().unwrap();
    let told = problems.for_players("de".parse().unwrap());
    assert!(
        told[0].starts_with("The game “The race” cannot be played with these options: zu schnell! Changed"),
        "{told:?}"
    );
}
