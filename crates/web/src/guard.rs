//! Checks `Origin` and `Host`, against cross-site requests and DNS rebinding.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use crate::response::refusal;

/// Only the page's own scripts run. The printed rulebook brings its own style sheet.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(crate) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = if is_local_request(request.headers(), port) {
        next.run(request).await
    } else {
        let message = format!("this table answers only to its own page, at http://127.0.0.1:{port}/");
        refusal(StatusCode::FORBIDDEN, &message)
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn is_local_request(headers: &HeaderMap, port: u16) -> bool {
    let is_here = |value: &HeaderValue, scheme: &str| {
        let Some(host) = value.to_str().ok().and_then(|text| text.strip_prefix(scheme)) else { return false };
        let (name, its_port) = host.split_once(':').unwrap_or((host, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && its_port == port.to_string()
    };
    headers.contains_key(header::HOST)
        && headers.get_all(header::HOST).iter().all(|host| is_here(host, ""))
        && headers.get_all(header::ORIGIN).iter().all(|origin| is_here(origin, "http://"))
}
