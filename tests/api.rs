//! The page's calls, as both the server and the WebAssembly module make them.

use std::sync::{Arc, LazyLock};

use api::{Api, Control, Objection};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::support::{TestFolder, repository, run};

const RULE: &str = "format: 1\noverlay: rest\nadd: [{name: rest, text: Rest., law: allow pass}]\n";

fn call_with(name: &str, request: &Value, control: &Control) -> Result<Value, Objection> {
    static API: LazyLock<Api> = LazyLock::new(Api::default);
    API.call(name, request.to_string().as_bytes(), control).map(|it| serde_json::from_str(&it).unwrap())
}

fn call(name: &str, request: Value) -> Result<Value, Objection> {
    call_with(name, &request, &Control { stop: Arc::default(), report: &|_| {} })
}

/// A request about a shipped game, with more keys.
fn about(game: &str, more: Value) -> Value {
    let mut request = json!({"rules": {"game": game, "overlays": [], "files": {}}});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

fn with_overlay(game: &str, text: &str) -> Value {
    json!({"game": game, "overlays": ["rest.yaml"], "files": {"rest.yaml": text}})
}

fn load(name: &str, bytes: impl AsRef<[u8]>) -> Result<Value, Objection> {
    call("load", json!({"name": name, "base64": BASE64_STANDARD.encode(bytes)}))
}

#[test]
fn the_page_has_the_types_of_the_calls() {
    let path = repository().join("crates/web/page/scripts/calls.d.ts");
    let header = "// Generated from `crates/api` by `INSTA_UPDATE=always cargo test --test suite api`.\n\n";
    let text = header.to_owned() + &api::typescript();
    if std::env::var("INSTA_UPDATE").is_ok_and(|it| it == "always") {
        std::fs::write(&path, &text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "calls.d.ts is out of date; see its first line");
}

#[test]
fn bad_requests_get_a_sentence_and_a_cause() {
    let refused = |name, more| call(name, about("animal-chess", more)).unwrap_err();
    let too_many = vec!["e1-e2"; api::limits::ACTIONS + 1];
    assert!(refused("replay", json!({"actions": too_many})).message.contains("too long"));
    let misfit = refused("act", json!({"position": "turn=mauve", "action": "e1-e2", "lang": "sk"}));
    assert!(misfit.message.contains("nehodí") && misfit.detail.contains("mauve"), "{misfit:?}");
    assert!(refused("throw", json!({"seed": 1})).detail.contains("no dice"));
    assert_eq!(refused("shell", json!({})).status, 400);
    assert!(load("letter.txt", "Hello").unwrap_err().message.contains("neither"));
}

#[test]
fn markup_in_a_rule_file_reaches_the_page_only_as_text() {
    let markup = "<img src=x>";
    let text = format!(
        "format: 1\ntitle: {markup}\nextends: animal-chess\nequipment: {{pieces: {{cat: {{count: 1, icon: {markup}}}}}}}\n"
    );
    let game = call("open", json!({"rules": {"game": "a.yaml", "overlays": [], "files": {"a.yaml": text}}}))
        .unwrap();
    assert_eq!(game["title"], markup);
    let view = &call("replay", json!({"rules": game["rules"]})).unwrap()["view"];
    for picture in [&view["picture"], &game["pieces"]["red.cat"]["picture"]].map(|it| it.as_str().unwrap()) {
        assert!(picture.contains("&lt;img src=x&gt;") && !picture.contains("<img"), "{picture}");
    }
}

#[test]
fn a_saved_game_is_one_that_the_command_line_reads() {
    let more = json!({"set": {"size": "6"}, "actions": ["c1-c2"], "seats": {"blue": "easy"}});
    let saved = call("save", about("animal-chess", more)).unwrap();
    let text = saved["text"].as_str().unwrap();
    assert!(TestFolder::new().file("game.saved", text).run(&["replay", "game.saved"]).ok().contains("c1-c2"));
    let loaded = load("renamed.txt", text).unwrap();
    assert_eq!(loaded["seats"], json!({"red": "person", "blue": "easy"}));
    assert_eq!((&loaded["actions"], &loaded["set"]), (&json!(["c1-c2"]), &json!({"size": "6"})));
    assert_eq!(loaded["shipped"], "animal-chess");
}

#[test]
fn a_loaded_house_rule_never_takes_the_name_of_a_shipped_file() {
    for (given, kept) in [("rest (2).yaml.txt", "rest.yaml"), ("bounce.yaml", "my-bounce.yaml")] {
        let loaded = load(given, RULE).unwrap();
        assert_eq!((&loaded["sort"], &loaded["name"]), (&json!("house_rule"), &json!(kept)));
    }
}

#[test]
fn the_rulebook_follows_the_options_and_the_language() {
    let page = call("rulebook", about("animal-chess", json!({"set": {"size": "6"}, "lang": "sk"}))).unwrap();
    let arguments =
        ["rules", "animal-chess", "--set", "size=6", "--lang", "sk", "--format", "html", "--no-law"];
    assert!(page.as_str().unwrap() == run(&arguments).ok(), "it differs from that of `rules`");
}

#[test]
fn a_link_holds_only_the_files_that_are_not_shipped() {
    let request =
        json!({"rules": with_overlay("clovece", RULE), "set": {"players": "3"}, "seats": {"blue": "easy"}});
    let fragment = call("write_link", request).unwrap();
    assert!(fragment.as_str().unwrap().len() < 400, "{fragment}");
    let game = call("read_link", json!({"fragment": fragment})).unwrap();
    assert_eq!((&game["shipped"], &game["rules"]["files"]["rest.yaml"]), (&json!("clovece"), &json!(RULE)));
    assert_eq!((&game["set"], &game["seats"]), (&json!({"players": "3"}), &json!({"blue": "easy"})));
    assert_eq!(game["own_overlays"], json!({"rest.yaml": "rest.yaml"}));
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let written = call("write_link", json!({"rules": with_overlay("kalah", RULE), "seats": {}})).unwrap();
    let fragment = written.as_str().unwrap();
    let whole = call("read_link", json!({"fragment": fragment})).unwrap();
    for at in 0..fragment.len() {
        assert!(call("read_link", json!({"fragment": fragment[..at]})).is_err(), "cut at {at}");
        let changed = format!("{}{}{}", &fragment[..at], "x", &fragment[at + 1..]);
        // Some bits of the packed form are padding.
        assert!(call("read_link", json!({"fragment": changed})).ok().is_none_or(|it| it == whole), "at {at}");
    }
}

#[test]
fn rules_that_are_too_large_for_a_link_are_told_so() {
    let mut rng = fastrand::Rng::with_seed(1);
    let noise: String = (0..api::limits::LINK_CHARACTERS * 2).map(|_| rng.alphanumeric()).collect();
    let request = json!({"rules": with_overlay("kalah", &format!("{RULE}# {noise}\n")), "seats": {}});
    assert!(call("write_link", request).unwrap_err().message.contains("too large for a link"));
}

#[test]
fn only_the_settings_that_the_rules_lack_are_dropped() {
    let set = json!({"players": "6", "side": "9", "play_on": "false"});
    assert!(call("open", about("clovece-classic", json!({"set": set}))).is_err());
    let game = call("open", about("clovece-classic", json!({"set": set, "lenient": true}))).unwrap();
    assert_eq!(game["set"], json!({"play_on": "false"}));
}

#[test]
fn offsets_in_the_editor_count_utf16_units() {
    let text = "format: 1\ntitle: Kôň 🐴\nextends: chess\nadd:\n  - name: a\n    law: forbid move kni";
    let end = text.encode_utf16().count();
    let found =
        call("complete", about("chess", json!({"path": "a.yaml", "text": text, "offset": end}))).unwrap();
    assert_eq!((&found["start"], &found["end"]), (&json!(end - 3), &json!(end)));
    assert!(found["items"].as_array().unwrap().iter().any(|it| it["label"] == "knight"));
}

#[test]
fn a_piece_is_moved_by_hand_from_the_reserve_to_a_cell_and_back() {
    let arrange = |position: &Value, shift: Value| {
        call("arrange", about("clovece", json!({"position": position, "turn": "blue", "shift": shift})))
    };
    let stacked = arrange(&json!("turn=red t3=red.pawn"), json!(["reserve:blue.pawn", "t3"])).unwrap();
    assert_eq!(stacked, "turn=blue t3=red.pawn/blue.pawn");
    assert_eq!(arrange(&stacked, json!(["t3", null])).unwrap(), "turn=blue t3=red.pawn");
    assert!(arrange(&stacked, json!(["t4", "t5"])).is_err());
}

#[test]
fn a_found_example_is_short_and_shows_what_the_rule_changes() {
    for (law, effect) in
        [("after move when throw is 2 do throw again", "outcome"), ("allow move pawn by retreat 1", "legal")]
    {
        let rules = with_overlay("clovece-classic", &RULE.replace("allow pass", law));
        let mut request = json!({"rules": rules, "without": about("clovece-classic", json!({}))["rules"]});
        assert_eq!(call("try_rule", request.clone()).unwrap()["effect"], Value::Null);
        let found = call("find_example", request.clone()).unwrap();
        assert!(found["actions"].as_array().unwrap().len() <= 2, "{found}");
        request.as_object_mut().unwrap().extend(found.as_object().unwrap().clone());
        assert_eq!(call("try_rule", request).unwrap()["effect"]["sort"], effect);
    }
}

#[test]
fn a_playtest_reports_its_progress_and_answers_with_what_it_has_when_stopped() {
    let request = about("kalah", json!({"original": about("kalah", json!({}))["rules"]}));
    let (stop, last) = (Arc::<std::sync::atomic::AtomicBool>::default(), std::cell::Cell::new(0));
    let report = |progress: api::Progress| {
        last.set(progress.done);
        stop.store(progress.done == 37, std::sync::atomic::Ordering::Relaxed);
    };
    let answer = call_with("playtest", &request, &Control { stop: stop.clone(), report: &report }).unwrap();
    assert!(last.get() == 37 && answer["report"].as_str().unwrap().contains("37 games"), "{answer}");
}

#[test]
fn a_move_that_the_rule_forces_is_played_as_a_part_of_its_effect() {
    let law = "after move when target is t2 do ask player to move piece to t9";
    let rules = with_overlay("clovece-classic", &RULE.replace("allow pass", law));
    let without = &about("clovece-classic", json!({}))["rules"];
    let trial =
        call("try_rule", json!({"rules": rules, "without": without, "actions": ["2", "t0-t2"]})).unwrap();
    assert_eq!(trial["steps"][2]["action"]["text"], "t2-t9");
    assert_eq!(
        trial["effect"]["with"],
        json!(["Pawn from cell 3 of the ring to cell 10 of the ring.", "Blue to throw."])
    );
}

#[test]
fn a_game_that_an_overlay_only_names_is_neither_in_force_nor_copied_into_a_link() {
    let mut rules = call("open", about("clovece-classic", json!({}))).unwrap()["rules"].clone();
    let plain = call("open", json!({"rules": rules})).unwrap();
    assert_eq!(plain["files_in_force"], json!(["clovece-base.yaml", "clovece-classic.yaml"]));
    rules["files"]["rest.yaml"] =
        format!("{RULE}fits: [clovece-classic, clovece]\noverturns: [two-sets]\n").into();
    rules["overlays"] = json!(["rest.yaml"]);
    let game = call("open", json!({"rules": rules})).unwrap();
    assert!(game["rules"]["files"]["2/clovece-base.yaml"].is_string());
    assert_eq!(game["files_in_force"], json!(["clovece-base.yaml", "clovece-classic.yaml", "rest.yaml"]));
    let fragment = call("write_link", json!({"rules": rules, "seats": {}})).unwrap();
    assert!(fragment.as_str().unwrap().len() < 500, "{fragment}");
}
