//! `pravidla serve` as a client sees it. The page itself is tested in a browser, by `cargo xtask browser`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use serde_json::{Value, json};

use crate::support::{TestFolder, run};

const VARIANT: &str = "format: 1\ntitle: Mine\nextends: parent\n";
const PARENT: &str = "format: 1\nextends: animal-chess\n";

/// A server of the test's own, on a free port.
struct TestServer {
    child: Child,
    port: u16,
}

impl Drop for TestServer {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

impl TestServer {
    fn new(folder: &TestFolder, arguments: &[&str]) -> TestServer {
        let mut child = folder.command(&[&["serve", "--port", "0"], arguments].concat()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let (_, rest) = line.split_once("http://127.0.0.1:").expect("it should listen on loopback");
        TestServer { port: rest.split('/').next().unwrap().parse().unwrap(), child }
    }

    fn shipped(arguments: &[&str]) -> TestServer {
        TestServer::new(&TestFolder::new(), arguments)
    }

    fn host(&self) -> String {
        format!("Host: 127.0.0.1:{}\r\n", self.port)
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        // The server may refuse a body before all of it is sent.
        stream.write_all((head + body).as_bytes()).ok();
        stream
    }

    /// The status, and the whole response.
    fn request(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
        let mut response = String::new();
        self.send(request, headers, body).read_to_string(&mut response).ok();
        (response[9..12].parse().unwrap(), response)
    }

    fn post(&self, call: &str, body: &str) -> (u16, Value) {
        let (status, response) = self.request(&format!("POST /api/{call}"), &self.host(), body);
        (status, serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap())
    }

    /// The given game, with more keys.
    fn about_game(&self, more: Value) -> String {
        let mut body = self.post("given", "").1;
        body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        body.to_string()
    }

    #[track_caller]
    fn ok(&self, call: &str, more: Value) -> Value {
        let (status, answer) = self.post(call, &self.about_game(more));
        assert_eq!(status, 200, "{answer}");
        answer
    }

    #[track_caller]
    fn refuses(&self, call: &str, more: Value) -> String {
        let (status, answer) = self.post(call, &self.about_game(more));
        assert_eq!(status, 422, "{answer}");
        answer.to_string()
    }

    fn edited(&self, text: &str) -> Value {
        let mut rules = self.post("given", "").1["rules"].clone();
        rules["files"]["mine.yaml"] = text.into();
        json!({"rules": rules})
    }
}

fn family() -> TestFolder {
    TestFolder::new().file("mine.yaml", VARIANT).file("parent.yaml", PARENT)
}

#[test]
fn every_file_of_the_page_is_served_and_no_other() {
    let (served, page) = (TestServer::shipped(&[]), crate::support::repository().join("crates/web/page"));
    let get = |path: &str| served.request(&format!("GET /{path}"), &served.host(), "");
    let (status, index) = get("");
    assert!(status == 200 && index.contains("content-security-policy: default-src 'self'"), "{index}");
    for folder in ["scripts", "scripts/chooser", "styles"] {
        for file in page.join(folder).read_dir().unwrap().flatten().filter(|it| it.path().is_file()) {
            let path = format!("{folder}/{}", file.file_name().display());
            assert_eq!(get(&path).0, if path.ends_with(".d.ts") { 404 } else { 200 }, "{path}");
        }
    }
    assert!(get("locales/sk.ftl").1.contains("page-new-game = Nová hra"));
    assert_eq!(get("scripts/../../Cargo.toml").0, 404);
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let served = TestServer::shipped(&[]);
    let (port, host) = (served.port, served.host());
    for (headers, status) in [
        (format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n"), 200),
        (format!("{host}Origin: http://127.0.0.1:{port}\r\n"), 200),
        (format!("Host: games.example:{port}\r\n"), 403),
        (format!("Host: localhost.games.example:{port}\r\n"), 403),
        ("Host: 127.0.0.1\r\n".into(), 403),
        (String::new(), 403),
        (format!("{host}Origin: http://games.example:{port}\r\n"), 403),
        (format!("{host}Origin: http://127.0.0.1:{}\r\n", port - 1), 403),
        (format!("{host}Origin: null\r\n"), 403),
    ] {
        for request in ["GET /", "POST /api/given"] {
            assert_eq!(served.request(request, &headers, "").0, status, "{request} with {headers}");
        }
    }
}

#[test]
fn a_port_in_use_gets_a_clear_message() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let message = run(&["serve", "--port", &port]).fails(1);
    assert!(message.contains(&format!("port {port} is in use")) && message.contains("--port 0"), "{message}");
}

#[test]
fn a_wrong_game_is_refused_before_anything_is_served() {
    assert!(run(&["serve", "clovece", "--set", "players=9", "--port", "0"]).fails(1).contains("players"));
    assert!(run(&["serve", "--with", "bounce", "--port", "0"]).fails(2).contains("GAME"));
}

#[test]
fn no_edit_leads_to_another_file_and_none_is_written() {
    let folder = family().file("other.yaml", "format: 1\ntitle: Not for the page\nextends: chess\n");
    let served = TestServer::new(&folder, &["mine.yaml"]);
    for parent in ["other", "./other.yaml", folder.path().join("other.yaml").to_str().unwrap()] {
        let edited = served.edited(&format!("format: 1\nextends: '{parent}'\n"));
        let as_game = json!({"rules": {"game": parent, "overlays": [], "files": {}}});
        for message in [served.refuses("open", edited), served.refuses("open", as_game)] {
            assert!(
                message.contains("knows only the shipped files") && !message.contains("Not for the page"),
                "{message}"
            );
        }
    }
    let shipped_parent = served.edited("format: 1\nextends: breakthrough\n");
    assert_eq!(served.ok("open", shipped_parent)["players"][0]["name"], "white");
    assert_eq!((folder.read("mine.yaml"), folder.path().read_dir().unwrap().count()), (VARIANT.into(), 3));

    // Nor does an edit on disk widen what is read.
    let folder = folder.file("mine.yaml", "format: 1\nextends: other\n");
    let expected = json!([
        {"path": "mine.yaml", "text": folder.read("mine.yaml"), "trouble": null},
        {"path": "parent.yaml", "text": PARENT, "trouble": null},
    ]);
    assert_eq!(served.ok("disk", json!({})), expected);
    std::fs::remove_file(folder.path().join("parent.yaml")).unwrap();
    assert_eq!(served.ok("disk", json!({}))[1]["trouble"], "parent.yaml: it is no longer there");
}

#[test]
fn requests_have_limits_and_bad_ones_get_a_reason() {
    let served = TestServer::shipped(&["animal-chess"]);
    assert_eq!(served.post("load", &" ".repeat(web::limits::REQUEST_BYTES + 1)).0, 413);
    assert_eq!(served.post("open", "{").0, 400);
    assert_eq!(served.post("open", &"[".repeat(100_000)).0, 400);
    assert_eq!(served.post("shell", "{}").0, 404);
    assert!(served.refuses("replay", json!({"actions": ["e1-e2", "e2-e3"]})).contains("action 2, `e2-e3`"));
}

#[test]
fn moves_are_answered_while_playtests_and_bots_are_at_work() {
    let served = TestServer::shipped(&["chess"]);
    let (rules, view) =
        (served.ok("given", json!({}))["rules"].clone(), served.ok("replay", json!({}))["view"].clone());
    let body = served.about_game(
        json!({"original": rules, "from": view["position"], "bot": "strong", "seed": 1, "explained": false}),
    );
    // More of each than the queue for moves has room for.
    let calls = ["POST /api/playtest", "POST /api/suggest"].repeat(10);
    let heavy: Vec<_> = calls.iter().map(|call| served.send(call, &served.host(), &body)).collect();
    let answer = served.ok("act", json!({"position": view["position"], "action": "e2-e4"}));
    assert_eq!(answer["view"]["to_act"], "black");
    let is_waiting =
        |stream: &TcpStream| stream.set_nonblocking(true).is_ok() && stream.peek(&mut [0]).is_err();
    assert!(heavy.iter().step_by(2).any(is_waiting) && heavy.iter().skip(1).step_by(2).any(is_waiting));
}
