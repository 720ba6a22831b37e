//! The page's files, which are part of the program.

use axum::Router;
use axum::http::header;
use axum::routing::get;

macro_rules! embedded {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embedded![
    "index.html",
    "icon.svg",
    "styles/page.css",
    "styles/table.css",
    "styles/workbench.css",
    "scripts/api.js",
    "scripts/board.js",
    "scripts/die.js",
    "scripts/disk.js",
    "scripts/dom.js",
    "scripts/editor.js",
    "scripts/files.js",
    "scripts/main.js",
    "scripts/motion.js",
    "scripts/new-game.js",
    "scripts/notice.js",
    "scripts/panels.js",
    "scripts/picking.js",
    "scripts/store.js",
    "scripts/table.js",
    "scripts/words.js",
    "scripts/workbench.js",
];

pub(crate) fn routes() -> Router {
    let files = FILES.iter().copied().chain([("styles/report.css", report::STYLE)]);
    files.fold(Router::new(), |routes, (name, text)| {
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        let path = format!("/{}", name.trim_end_matches("index.html"));
        routes.route(&path, get(async move || ([(header::CONTENT_TYPE, kind)], text)))
    })
}
