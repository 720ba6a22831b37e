//! `pravidla lsp` over its pipes. `cargo xtask editor` does the like with a real client.

use std::io::BufReader;
use std::process::{Child, ChildStdin, ChildStdout};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use crate::support::{TestFolder, run};

const GAME: &str = "format: 1
equipment:
  colours: [red, blue]
  grid: {files: 3, ranks: 3}
  pieces: {kôň: {count: 5}}
rules:
  - name: first-rule
    text: Put a piece down.
    law: |
      define vacant as empty
      allow place kôň on vacant
      when stuck do draw
";
const CHILD: &str = "format: 1\nextends: game\nadd:\n  - name: more\n    text: More.\n";

struct Editor {
    folder: TestFolder,
    server: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    /// The last problems of each file, by its address.
    problems: Value,
    /// What the server has asked to watch.
    watched: Vec<Value>,
}

impl Editor {
    fn new() -> Editor {
        Editor::with(json!({}))
    }

    fn with(capabilities: Value) -> Editor {
        let folder = TestFolder::new().file("moje hry/game.yaml", GAME);
        let mut server = folder.command(&["lsp"]).spawn().unwrap();
        let (input, output) = (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
        let mut editor = Editor { folder, server, input, output, problems: json!({}), watched: Vec::new() };
        editor.ask("initialize", json!({"capabilities": capabilities})).unwrap();
        editor.tell("initialized", json!({}));
        editor
    }

    fn uri(&self, name: &str) -> String {
        format!("file://{}/moje%20hry/{name}.yaml", self.folder.path().display())
    }

    fn tell(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(&mut self.input).unwrap();
    }

    fn next(&mut self) -> Message {
        let message = Message::read(&mut self.output).unwrap().unwrap();
        if let Message::Notification(Notification { params, .. }) = &message {
            self.problems[params["uri"].as_str().unwrap()] = params["diagnostics"].clone();
        } else if let Message::Request(Request { params, .. }) = &message {
            self.watched
                .push(params["registrations"][0]["registerOptions"]["watchers"][0]["globPattern"].clone());
        }
        message
    }

    fn ask(&mut self, method: &str, params: Value) -> Result<Value, i32> {
        Message::from(Request::new(1.into(), method.into(), params)).write(&mut self.input).unwrap();
        loop {
            if let Message::Response(response) = self.next() {
                return response.response_result.map_err(|error| error.code);
            }
        }
    }

    fn open(&mut self, name: &str, text: &str) {
        self.open_at(&self.uri(name), text);
    }

    fn open_at(&mut self, uri: &str, text: &str) {
        let document = json!({"uri": uri, "languageId": "yaml", "version": 1, "text": text});
        self.tell("textDocument/didOpen", json!({"textDocument": document}));
    }

    fn wait_for_problems(&mut self, uri: &str) -> Value {
        while self.problems[uri].is_null() {
            self.next();
        }
        self.problems[uri].take()
    }

    /// Opens a text, and waits for the problems of the file `of`.
    fn problems(&mut self, name: &str, text: &str, of: &str) -> Value {
        // The answer to a request comes after all that was sent before it.
        self.ask("wait", json!({})).ok();
        self.problems = json!({});
        self.open(name, text);
        self.wait_for_problems(&self.uri(of))
    }

    /// Asks at the `‸` in a text that was never seen before.
    fn at(&mut self, method: &str, text: &str) -> Value {
        let (before, after) = text.split_once('‸').unwrap();
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let position = json!({"line": before.matches('\n').count(), "character": character});
        let document = json!({"uri": self.uri("new")});
        self.tell("textDocument/didClose", json!({"textDocument": document}));
        self.open("new", &format!("{before}{after}"));
        self.ask(&format!("textDocument/{method}"), json!({"textDocument": document, "position": position}))
            .unwrap()
    }
}

fn start(range: &Value) -> (u64, u64) {
    (range["start"]["line"].as_u64().unwrap(), range["start"]["character"].as_u64().unwrap())
}

fn errors(problems: &Value) -> Vec<&Value> {
    problems.as_array().unwrap().iter().filter(|problem| problem["severity"] == 1).collect()
}

#[test]
fn problems_follow_the_editors_text_and_columns() {
    let mut editor = Editor::new();
    let typed = GAME.replace("kôň on vacant", "ko\u{302}n\u{30c} on vacnt").replace('\n', "\r\n");
    let found = editor.problems("new", &typed, "new");
    assert_eq!((&found[0]["code"], start(&found[0]["range"])), (&json!("unknown-name"), (10, 27)));
    assert!(found[0]["message"].as_str().unwrap().ends_with("did you mean `vacant`?"));

    let overlay = "format: 1\noverlay: mine\nfits: game\nadd: [{name: a, text: 🐉, law: forbid place kon}]\n";
    assert_eq!(start(&errors(&editor.problems("mine", overlay, "mine"))[0]["range"]), (3, 44));
}

#[test]
fn an_unsaved_parent_counts() {
    let mut editor = Editor::new();
    let child = format!("{CHILD}    law: forbid place when target is vacant\n");
    assert!(errors(&editor.problems("child", &child, "child")).is_empty());
    let found = editor.problems("game", &GAME.replace("vacant", "free"), "child");
    assert_eq!(start(&errors(&found)[0]["range"]), (5, 37));
    let found = editor.problems("game", &GAME.replace("on vacant", "on"), "child");
    let (error, game) = (errors(&found)[0], editor.uri("game"));
    assert_eq!(
        (start(&error["range"]), &error["relatedInformation"][0]["location"]["uri"]),
        ((1, 0), &json!(game))
    );
}

#[test]
fn completion_fits_the_place_even_in_a_broken_file() {
    let mut editor = Editor::new();
    for (text, wanted, unwanted) in [
        ("equ‸".to_owned(), "equipment", "law"),
        (format!("{CHILD}    ‸"), "law", "equipment"),
        (format!("{CHILD}    examples:\n      - {{from: x, le‸"), "legal", "law"),
        (format!("{CHILD}equipment:\n  grid: {{chequered: ‸}}"), "true", "files"),
        (format!("{CHILD}setup:\n  ‸"), "kôň", "red"),
        ("format: 1\nextends: ‸".into(), "game", "new"),
        (format!("{CHILD}remove: [‸"), "first-rule", "more"),
        (format!("{CHILD}    law: waive first-‸"), "first-rule", "vacant"),
        (format!("{CHILD}    law: |\n      allow pass\n      ‸"), "forbid", "vacant"),
        (format!("{CHILD}    law: |\n      allow pass\n        when (‸"), "vacant", "forbid"),
        (format!("{CHILD}    law: \"allow move kôň by ‸"), "slide", "vacant"),
        (format!("{CHILD}    law: allow move kôň by step [left, ‸"), "diagonal", "vacant"),
        (
            format!("{CHILD}    law: |\n      remember n as number\n      after move do win, set ‸"),
            "n",
            "red",
        ),
        (GAME.replace("on vacant", "on [‸").replace("text: P", "txet: P"), "empty", "forbid"),
        (GAME.replace("on vacant", "on [‸") + "titel: x\n", "vacant", "forbid"),
        ("format: 1\noverlay: a\nfits: [chess]\nadd:\n  - law: forbid move ‸".into(), "rook", "kôň"),
    ] {
        let items = editor.at("completion", &text);
        let has = |label| items.as_array().unwrap().iter().any(|item| item["label"] == label);
        assert!(has(wanted) && !has(unwanted), "{text}\n{items}");
    }
    assert_eq!(editor.at("completion", "# equ‸"), Value::Null);
    assert_eq!(editor.at("completion", &format!("{CHILD}    ruling: The ‸")), json!([]));
}

#[test]
fn hover_fills_in_the_placeholders_of_a_text() {
    let hover = Editor::new().at("hover", "format: 1\nextends: clovece\noverturns: tri‸es");
    assert!(hover["contents"]["value"].as_str().unwrap().contains("has 3 tries."), "{hover}");
}

#[test]
fn hover_and_definition_reach_into_other_files() {
    let mut editor = Editor::new();
    for (text, says, place) in [
        (
            format!("{CHILD}    law: forbid place when target is vac‸ant and"),
            "define vacant as empty",
            Some((9, 13)),
        ),
        (format!("{CHILD}remove: first‸-rule"), "Put a piece down.", Some((6, 10))),
        (CHILD.replace("game", "ga‸me"), "game", Some((0, 0))),
        (format!("{CHILD}    law: for‸bid pass"), "strikes actions out", None),
        (format!("{CHILD}    rul‸ing: x"), "leaves open", None),
    ] {
        let hover = editor.at("hover", &text);
        assert!(hover["contents"]["value"].as_str().unwrap().contains(says), "{hover}");
        let found = editor.at("definition", &text);
        assert_eq!(found.get("range").map(start), place, "{text}");
        assert!(place.is_none() || found["uri"] == editor.uri("game"), "{found}");
    }
    let shipped = editor.at("definition", "format: 1\nextends: ch‸ess");
    let path = shipped["uri"].as_str().unwrap().strip_prefix("file://").unwrap().to_owned();
    assert!(std::fs::read_to_string(&path).unwrap().contains("rook"));

    assert_eq!(editor.ask("textDocument/hover", json!({})), Err(-32602));
    editor.ask("shutdown", Value::Null).unwrap();
    editor.tell("exit", Value::Null);
    assert!(editor.server.wait().unwrap().success());
    assert!(!std::path::Path::new(&path).exists());
}

#[test]
fn slow_any_place_in_any_text_gets_an_answer() {
    let (mut editor, mut rng) = (Editor::new(), fastrand::Rng::with_seed(1));
    for _ in 0..60 {
        let mut text = fuzz::corrupt(GAME, &mut rng).text;
        text.insert(text.floor_char_boundary(rng.usize(..text.len())), '‸');
        let items = editor.at("completion", &text);
        assert!(items.is_array() || items.is_null(), "{text}");
    }
}

#[test]
fn a_parent_is_watched_on_disk_if_the_editor_can() {
    let watching = json!({"dynamicRegistration": true, "relativePatternSupport": true});
    let mut editor = Editor::with(json!({"workspace": {"didChangeWatchedFiles": watching}}));
    assert!(errors(&editor.problems("child", CHILD, "child")).is_empty());
    let folder = editor.uri("game").replace("/game.yaml", "");
    assert_eq!(
        editor.watched,
        [json!("**/*.{yaml,yml}"), json!({"baseUri": folder, "pattern": "*.{yaml,yml}"})]
    );

    std::fs::write(editor.folder.path().join("moje hry/game.yaml"), GAME.replace("on vacant", "on")).unwrap();
    editor.tell(
        "workspace/didChangeWatchedFiles",
        json!({"changes": [{"uri": editor.uri("game"), "type": 2}]}),
    );
    assert_eq!(errors(&editor.wait_for_problems(&editor.uri("child"))).len(), 1);
    assert_eq!(editor.watched.len(), 2);

    let mut plain = Editor::new();
    plain.problems("child", CHILD, "child");
    assert!(plain.watched.is_empty());
}

#[test]
fn an_address_may_have_a_host_and_one_of_git_is_left_alone() {
    let mut editor = Editor::new();
    let git = editor.uri("child").replace("file://", "git:") + "?ref=HEAD";
    editor.open_at(&git, CHILD);
    editor.tell("textDocument/didClose", json!({"textDocument": {"uri": git}}));
    for start in ["file://localhost", "file://my-laptop", "file:"] {
        let uri = editor.uri("child").replace("file://", start);
        editor.open_at(&uri, CHILD);
        assert!(errors(&editor.wait_for_problems(&uri)).is_empty(), "{uri}");
    }
    editor.open_at("untitled:Untitled-1", "format: 1\nextends: ches\n");
    assert_eq!(errors(&editor.wait_for_problems("untitled:Untitled-1")).len(), 1);
    assert!(editor.problems.get(&git).is_none());
}

#[test]
fn after_shutdown_a_request_is_invalid_and_only_exit_counts() {
    let mut editor = Editor::new();
    editor.ask("shutdown", Value::Null).unwrap();
    editor.open("new", "broken: [");
    assert_eq!(editor.ask("textDocument/hover", json!({})), Err(-32600));
    assert_eq!(editor.ask("shutdown", Value::Null), Err(-32600));
    assert_eq!(editor.problems, json!({}));
    editor.tell("exit", Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(0));

    let mut hasty = Editor::new();
    hasty.tell("exit", Value::Null);
    assert_eq!(hasty.server.wait().unwrap().code(), Some(1));
}

#[test]
fn the_schema_is_printed() {
    let schema: Value = serde_json::from_str(&run(&["schema"]).ok()).unwrap();
    assert_eq!(schema["required"], json!(["format"]));
}
