//! The protocol: messages in, messages out.

use std::collections::HashMap;
use std::io;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::complete::completions;
use crate::cursor::{Cursor, CursorContext};
use crate::describe::describe;
use crate::line_index::{LineIndex, LspPosition};
use crate::model::Model;
use crate::problems::problems;
use crate::workspace::{OpenDocument, Workspace, path_of};

const COMPLETION: &str = "textDocument/completion";
const HOVER: &str = "textDocument/hover";
const DEFINITION: &str = "textDocument/definition";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Params {
    text_document: TextDocument,
    position: Option<LspPosition>,
    #[serde(default)]
    content_changes: Vec<ContentChange>,
}

#[derive(Deserialize)]
struct TextDocument {
    uri: String,
    version: Option<i64>,
    text: Option<String>,
}

#[derive(Deserialize)]
struct ContentChange {
    text: String,
}

#[derive(Default)]
struct LanguageServer {
    workspace: Workspace,
    /// For each document, the last model that loaded. It serves while the document is broken.
    models: HashMap<String, Model>,
    /// Whether some file has changed since problems were last sent.
    is_stale: bool,
}

/// Serves one editor on standard input and output, until it says to stop.
pub fn serve() -> io::Result<()> {
    let (connection, threads) = Connection::stdio();
    let capabilities = json!({
        "textDocumentSync": {"openClose": true, "change": 1, "save": true},
        "completionProvider": {},
        "hoverProvider": true,
        "definitionProvider": true,
    });
    let info = json!({"name": "pravidla", "version": env!("CARGO_PKG_VERSION")});
    let (id, _) = connection.initialize_start().map_err(io::Error::other)?;
    let reply = json!({"capabilities": capabilities, "serverInfo": info});
    connection.initialize_finish(id, reply).map_err(io::Error::other)?;
    LanguageServer::default().run(&connection)?;
    drop(connection);
    threads.join()
}

impl LanguageServer {
    fn run(&mut self, connection: &Connection) -> io::Result<()> {
        let send = |message: Message| connection.sender.send(message).map_err(io::Error::other);
        for message in &connection.receiver {
            match message {
                Message::Request(request) => {
                    if connection.handle_shutdown(&request).map_err(io::Error::other)? {
                        return Ok(());
                    }
                    send(self.respond(request).into())?
                }
                Message::Notification(notification) => self.notify(notification).map_or(Ok(()), send)?,
                Message::Response(_) => {}
            }
            // A burst of keystrokes is checked once. Any file may be another's parent, so all are checked.
            if connection.receiver.is_empty() && std::mem::take(&mut self.is_stale) {
                for (path, OpenDocument { uri, version, text }) in &self.workspace.documents {
                    let found = problems(&self.workspace, path, &LineIndex::new(text));
                    send(publish(json!({"uri": uri, "version": version, "diagnostics": found})))?;
                }
            }
        }
        Err(io::Error::other("the editor left without shutting the server down"))
    }

    fn notify(&mut self, Notification { method, params }: Notification) -> Option<Message> {
        self.is_stale |= ["textDocument/didSave", "workspace/didChangeWatchedFiles"].contains(&&*method);
        let Params { text_document: TextDocument { uri, version, text }, mut content_changes, .. } =
            serde_json::from_value(params).ok()?;
        let path = path_of(&uri);
        match method.as_str() {
            "textDocument/didOpen" | "textDocument/didChange" => {
                let text = text.or(content_changes.pop().map(|change| change.text))?;
                self.workspace
                    .documents
                    .insert(path, OpenDocument { uri, version: version.unwrap_or(0), text });
                self.is_stale = true;
                None
            }
            "textDocument/didClose" => {
                self.workspace.documents.remove(&path);
                self.models.remove(&path);
                self.is_stale = true;
                Some(publish(json!({"uri": uri, "diagnostics": []})))
            }
            _ => None,
        }
    }

    fn respond(&mut self, Request { id, method, params }: Request) -> Response {
        if ![COMPLETION, HOVER, DEFINITION].contains(&method.as_str()) {
            return Response::new_err(id, ErrorCode::MethodNotFound as i32, format!("no method `{method}`"));
        }
        match serde_json::from_value(params) {
            Ok(Params { text_document, position: Some(position), .. }) => {
                Response::new_ok(id, self.answer(&method, &path_of(&text_document.uri), position))
            }
            _ => Response::new_err(
                id,
                ErrorCode::InvalidParams as i32,
                "a document and a position are needed".into(),
            ),
        }
    }

    fn answer(&mut self, method: &str, path: &str, position: LspPosition) -> Option<Value> {
        let workspace = &self.workspace;
        let lines = LineIndex::new(&workspace.documents.get(path)?.text);
        let offset = lines.offset(position);
        let cursor = Cursor::at(&lines.text, offset)?;
        if let Some(model) = Model::of(workspace, path, &lines.text, offset) {
            self.models.insert(path.to_owned(), model);
        }
        // What is removed or replaced is found as the parent has it.
        let is_inherited = cursor.context == CursorContext::Paragraph
            && matches!(cursor.path()[..], ["remove" | "overturns" | "amends"] | ["replace", "name"]);
        let own = self.models.get(path).filter(|_| !is_inherited);
        let parent = if own.is_none() { Model::of_parent(workspace, path, &lines.text) } else { None };
        let parent = parent.unwrap_or_default();
        let (model, range) = (own.unwrap_or(&parent), lines.range(cursor.range.clone()));
        if method == COMPLETION {
            let colon = if cursor.lacks_colon { ": " } else { "" };
            let items =
                completions(&cursor, model, workspace, path).0.into_iter().map(|(word, (kind, detail))| {
                    let edit = json!({"range": range, "newText": format!("{word}{colon}")});
                    json!({"label": word, "kind": kind as u8, "detail": detail, "textEdit": edit})
                });
            return Some(items.collect());
        }
        let description = describe(&cursor, model, workspace, path)?;
        Some(match method {
            HOVER => json!({"contents": {"kind": "markdown", "value": description.markdown}, "range": range}),
            _ => json!(description.location),
        })
    }
}

fn publish(params: Value) -> Message {
    Notification::new("textDocument/publishDiagnostics".into(), params).into()
}
