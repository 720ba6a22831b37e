//! The page that the server serves, with every file that it names put inside it as a `data:` URL.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use xshell::Shell;

const PAGE: &str = "crates/web/page";
const MAIN_SCRIPT: &str = "scripts/main.js";

/// `engine` is the WebAssembly module, packed with gzip.
pub fn html(shell: &Shell, engine: &[u8]) -> anyhow::Result<String> {
    let index = shell.read_file(format!("{PAGE}/index.html"))?;
    let main_tag = format!(r#"<script type="module" src="{MAIN_SCRIPT}"></script>"#);
    ensure!(index.contains(&main_tag), "index.html should have {main_tag}");
    let index = replace_quoted(&index.replace(&main_tag, ""), &["href=\"", "src=\""], |path| {
        Ok(data_url(path, &shell.read_binary_file(source_of(path))?))
    })?;

    let mut modules = BTreeMap::new();
    add_module(shell, MAIN_SCRIPT, &mut modules)?;
    let import_map = serde_json::json!({"imports": modules}).to_string();
    let main = format!("import {:?};", specifier(MAIN_SCRIPT));
    let [start, worker] =
        ["start", "worker"].map(|name| shell.read_file(format!("crates/web/site/{name}.js")));
    let (start, worker, engine) = (start?, worker?, BASE64_STANDARD.encode(engine));
    let hashes = [&start, &import_map, &main]
        .map(|it| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(it))));
    // The page may reach no address but that of its own service worker.
    let policy = format!(
        "default-src 'none'; script-src data: 'wasm-unsafe-eval' {}; worker-src 'self' blob:; \
        style-src data: 'unsafe-inline'; img-src data:; connect-src data:; base-uri 'none'; form-action 'none'",
        hashes.join(" ")
    );
    let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}" />"#);
    // These come last, so that the page shows while they are on their way.
    let scripts = format!(
        r#"<script type="text/plain" id="packed-engine">{engine}</script>
<script type="text/plain" id="worker-source">{worker}</script>
<script>{start}</script>
<script type="importmap">{import_map}</script>
<script type="module">{main}</script>"#
    );
    Ok(index.replacen("<title>", &(policy + "<title>"), 1).replacen("</body>", &(scripts + "</body>"), 1))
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
