//! The protocol: messages in, messages out.

use std::io;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::{
    CompletionOptions, CompletionRequest, DefinitionRequest, DidChangeTextDocumentNotification,
    DidCloseTextDocumentNotification, DidOpenTextDocumentNotification, HoverRequest, InitializeParams,
    InitializeResult, LspNotificationMethod, LspRequestMethod, Notification as _,
    PublishDiagnosticsNotification, PublishDiagnosticsParams, ServerCapabilities, ServerInfo,
    TextDocumentContentChangeEvent, TextDocumentSyncKind, TextDocumentSyncOptions, Uri,
};

use crate::address::path_of;
use crate::line_index::LineIndex;
use crate::problems::problems;
use crate::queries::Queries;
use crate::watch::Watches;
use crate::workspace::{OpenDocument, Workspace};

struct LanguageServer<'a> {
    connection: &'a Connection,
    workspace: Workspace,
    queries: Queries,
    watches: Watches,
    /// Whether some file has changed since problems were last sent.
    is_stale: bool,
    is_shut_down: bool,
}

/// Serves one editor on standard input and output, until it says to stop.
pub fn serve() -> io::Result<()> {
    let (connection, threads) = Connection::stdio();
    let (id, params) = connection.initialize_start().map_err(io::Error::other)?;
    // An editor whose capabilities cannot be read is served as one that has none.
    let client =
        serde_json::from_value::<InitializeParams>(params).map(|it| it.capabilities).unwrap_or_default();
    connection.initialize_finish(id, serde_json::to_value(introduction())?).map_err(io::Error::other)?;
    let server = LanguageServer {
        connection: &connection,
        workspace: Workspace::default(),
        queries: Queries::default(),
        watches: Watches::new(&client),
        is_stale: false,
        is_shut_down: false,
    };
    server.run()?;
    drop(connection);
    threads.join()
}

fn introduction() -> InitializeResult {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::Full),
        save: Some(true.into()),
        ..Default::default()
    };
    let capabilities = ServerCapabilities {
        text_document_sync: Some(sync.into()),
        completion_provider: Some(CompletionOptions::default()),
        hover_provider: Some(true.into()),
        definition_provider: Some(true.into()),
        ..Default::default()
    };
    let info = ServerInfo { name: "pravidla".into(), version: Some(env!("CARGO_PKG_VERSION").into()) };
    InitializeResult { capabilities, server_info: Some(info) }
}

impl LanguageServer<'_> {
    fn run(mut self) -> io::Result<()> {
        let connection = self.connection;
        self.watches.workspace().map_or(Ok(()), |request| self.send(request))?;
        for message in &connection.receiver {
            match message {
                Message::Request(request) => {
                    let response = self.respond(request);
                    self.send(response)?
                }
                Message::Notification(notification) => self.notify(notification)?,
                Message::Response(_) => {}
            }
            // A burst of keystrokes is checked once.
            if connection.receiver.is_empty() && std::mem::take(&mut self.is_stale) && !self.is_shut_down {
                self.check_all()?;
            }
        }
        // The connection closes after `exit`.
        match self.is_shut_down {
            true => Ok(()),
            false => Err(io::Error::other("the editor left without shutting the server down")),
        }
    }

    fn send(&self, message: impl Into<Message>) -> io::Result<()> {
        self.connection.sender.send(message.into()).map_err(io::Error::other)
    }

    fn publish(&self, params: PublishDiagnosticsParams) -> io::Result<()> {
        self.send(Notification::new(PublishDiagnosticsNotification::METHOD.to_string(), params))
    }

    /// Any file may be another's parent, so all are checked.
    fn check_all(&mut self) -> io::Result<()> {
        for (path, OpenDocument { uri, version, text }) in &self.workspace.documents {
            let (diagnostics, files) = problems(&self.workspace, path, &LineIndex::new(text));
            for file in files {
                self.watches.folder_of(&file).map_or(Ok(()), |request| self.send(request))?;
            }
            self.publish(PublishDiagnosticsParams {
                uri: uri.clone(),
                version: Some(*version),
                diagnostics,
            })?;
        }
        Ok(())
    }

    fn notify(&mut self, notification: Notification) -> io::Result<()> {
        fn params<N: lsp_types::Notification>(notification: Notification) -> Option<N::Params> {
            serde_json::from_value(notification.params).ok()
        }
        match LspNotificationMethod::from(notification.method.as_str()) {
            _ if self.is_shut_down => {}
            LspNotificationMethod::TextDocumentDidOpen => {
                if let Some(it) = params::<DidOpenTextDocumentNotification>(notification) {
                    self.store(it.text_document.uri, it.text_document.version, it.text_document.text);
                }
            }
            LspNotificationMethod::TextDocumentDidChange => {
                if let Some(mut it) = params::<DidChangeTextDocumentNotification>(notification)
                    && let Some(TextDocumentContentChangeEvent::TextDocumentContentChangeWholeDocument(
                        change,
                    )) = it.content_changes.pop()
                {
                    self.store(
                        it.text_document.text_document_identifier.uri,
                        it.text_document.version,
                        change.text,
                    );
                }
            }
            LspNotificationMethod::TextDocumentDidClose => {
                if let Some(it) = params::<DidCloseTextDocumentNotification>(notification) {
                    self.close(it.text_document.uri)?;
                }
            }
            LspNotificationMethod::TextDocumentDidSave
            | LspNotificationMethod::WorkspaceDidChangeWatchedFiles => self.is_stale = true,
            _ => {}
        }
        Ok(())
    }

    fn store(&mut self, uri: Uri, version: i32, text: String) {
        if let Some(path) = path_of(&uri) {
            self.workspace.documents.insert(path, OpenDocument { uri, version, text });
            self.is_stale = true;
        }
    }

    fn close(&mut self, uri: Uri) -> io::Result<()> {
        let Some(path) = path_of(&uri) else { return Ok(()) };
        self.workspace.documents.remove(&path);
        self.queries.forget(&path);
        self.is_stale = true;
        self.publish(PublishDiagnosticsParams { uri, version: None, diagnostics: Vec::new() })
    }

    fn respond(&mut self, request: Request) -> Response {
        let (workspace, queries) = (&self.workspace, &mut self.queries);
        match LspRequestMethod::from(request.method.as_str()) {
            _ if self.is_shut_down => Response::new_err(
                request.id,
                ErrorCode::InvalidRequest as i32,
                "the server is shut down".into(),
            ),
            LspRequestMethod::Shutdown => {
                self.is_shut_down = true;
                Response::new_ok(request.id, ())
            }
            LspRequestMethod::TextDocumentCompletion => answer::<CompletionRequest>(request, |it| {
                queries.completion(workspace, &it.text_document_position_params)
            }),
            LspRequestMethod::TextDocumentHover => answer::<HoverRequest>(request, |it| {
                queries.hover(workspace, &it.text_document_position_params)
            }),
            LspRequestMethod::TextDocumentDefinition => answer::<DefinitionRequest>(request, |it| {
                queries.definition(workspace, &it.text_document_position_params)
            }),
            method => Response::new_err(
                request.id,
                ErrorCode::MethodNotFound as i32,
                format!("no method `{method}`"),
            ),
        }
    }
}

fn answer<R: lsp_types::Request>(request: Request, handler: impl FnOnce(R::Params) -> R::Result) -> Response {
    match serde_json::from_value(request.params) {
        Ok(params) => Response::new_ok(request.id, handler(params)),
        Err(error) => Response::new_err(request.id, ErrorCode::InvalidParams as i32, error.to_string()),
    }
}
