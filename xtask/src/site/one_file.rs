//! The page that the server serves, with every file that it names put inside it as a `data:` URL.

use std::collections::BTreeMap;

use anyhow::Context;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use xshell::Shell;

const PAGE: &str = "crates/web/page";
const MAIN_SCRIPT: &str = r#"<script type="module" src="#;

pub struct OneFile {
    /// The page before and after the place for further elements of its head.
    before: String,
    after: String,
}

impl OneFile {
    /// `engine` is the WebAssembly module, packed with gzip.
    pub fn new(shell: &Shell, engine: &[u8]) -> anyhow::Result<OneFile> {
        let mut modules = BTreeMap::new();
        let index = shell.read_file(format!("{PAGE}/index.html"))?;
        let index = replace_quoted(&index, &["href=\"", "src=\""], |path| match path.ends_with(".js") {
            true => add_module(shell, path, &mut modules).map(|()| modules[&specifier(path)].clone()),
            false => Ok(data_url(path, &shell.read_binary_file(source_of(path))?)),
        })?;
        let import_map = serde_json::json!({"imports": modules}).to_string();
        // The page may reach no address but that of its own service worker.
        let policy = format!(
            "default-src 'none'; script-src data: 'wasm-unsafe-eval' 'sha256-{}'; worker-src 'self' blob:; \
            style-src data: 'unsafe-inline'; img-src data:; connect-src data:; base-uri 'none'; form-action 'none'",
            BASE64_STANDARD.encode(Sha256::digest(&import_map))
        );
        let worker = data_url("worker.js", &shell.read_binary_file("crates/web/site/worker.js")?);
        let (head, rest) = index.split_at(index.find(MAIN_SCRIPT).context("the page has no script")?);
        let head = head.replacen(
            "<title>",
            &format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\" />\n    <title>"),
            1,
        );
        let before = format!(
            "{head}<link rel=\"worker\" href=\"{worker}\" />\n    <link rel=\"engine\" href=\"{}\" />\n    \
            <script type=\"importmap\">{import_map}</script>\n    ",
            data_url("engine.gz", engine)
        );
        Ok(OneFile { before, after: rest.into() })
    }

    pub fn html(&self, more_head: &str) -> String {
        [&self.before, more_head, &self.after].concat()
    }
}

/// The server takes these two sorts of file from other crates.
fn source_of(path: &str) -> String {
    match path {
        "styles/report.css" => "crates/report/src/style.css".into(),
        _ if path.starts_with("locales/") => format!("crates/i18n/{path}"),
        _ => format!("{PAGE}/{path}"),
    }
}

fn data_url(path: &str, bytes: &[u8]) -> String {
    let kind = match path.rsplit('.').next() {
        Some("js") => "text/javascript;charset=utf-8",
        Some("css") => "text/css;charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// A module in a `data:` URL has no folder, so it imports the others by these names, through an import map.
fn specifier(path: &str) -> String {
    format!("page/{path}")
}

/// Adds a module, and those that it imports, each by its specifier.
fn add_module(shell: &Shell, path: &str, modules: &mut BTreeMap<String, String>) -> anyhow::Result<()> {
    if modules.contains_key(&specifier(path)) {
        return Ok(());
    }
    modules.insert(specifier(path), String::new());
    let mut text = shell.read_file(source_of(path))?;
    if !path.starts_with("vendor/") {
        text = replace_quoted(&text, &["from \"", "await import(\""], |relative| {
            let imported = beside(path, relative);
            add_module(shell, &imported, modules).map(|()| specifier(&imported))
        })?;
    }
    modules.insert(specifier(path), data_url(path, text.as_bytes()));
    Ok(())
}

fn beside(path: &str, relative: &str) -> String {
    let mut parts: Vec<_> = path.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// Replaces whatever stands between one of the `openings` and the next double quote.
fn replace_quoted(
    text: &str,
    openings: &[&str],
    mut replacement: impl FnMut(&str) -> anyhow::Result<String>,
) -> anyhow::Result<String> {
    let (mut out, mut rest) = (String::new(), text);
    while let Some(start) = openings.iter().filter_map(|it| Some(rest.find(it)? + it.len())).min() {
        let end = start + rest[start..].find('"').context("a quote is not closed")?;
        out += &rest[..start];
        out += &replacement(&rest[start..end])?;
        rest = &rest[end..];
    }
    Ok(out + rest)
}
