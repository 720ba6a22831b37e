//! The page's files, which are part of the program.

use axum::Router;
use axum::http::header;
use axum::routing::get;

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

pub(crate) fn routes() -> Router {
    let locales = i18n::LOCALES.map(|(language, text)| (format!("locales/{}.ftl", language.code()), text));
    let files = FILES.iter().chain(&[("styles/report.css", report::STYLE)]);
    let files = files.map(|&(name, text)| (name.to_owned(), text)).chain(locales);
    files.fold(Router::new(), |routes, (name, text)| {
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            Some("ftl") => "text/plain; charset=utf-8",
            _ => "text/javascript; charset=utf-8",
        };
        let path = format!("/{}", name.trim_end_matches("index.html"));
        routes.route(&path, get(async move || ([(header::CONTENT_TYPE, kind)], text)))
    })
}
