//! From the editor's addresses to paths, and back.

use std::path::{Component, Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// The path by which a document is known. A new one that has no file yet gets a made-up path. Any other scheme, such
/// as `git:`, is a view of a file whose parents are out of reach, and has none.
pub fn path_of(uri: &Uri) -> Option<String> {
    let (scheme, rest) = uri.0.split_once(':')?;
    if scheme.eq_ignore_ascii_case("untitled") {
        return Some(format!("/{}.yaml", uri.0.replace('/', ":")));
    }
    let (host, path) = host_and_path(rest);
    let path = percent_decode_str(path).decode_utf8_lossy();
    scheme.eq_ignore_ascii_case("file").then(|| normalised(Path::new(&native(host, &path, cfg!(windows)))))
}

fn host_and_path(after_scheme: &str) -> (&str, &str) {
    let Some(rest) = after_scheme.strip_prefix("//") else { return ("", after_scheme) };
    rest.split_at(rest.find('/').unwrap_or(rest.len()))
}

/// On Windows a host is that of a network share. Elsewhere it can only be a name of this machine.
fn native(host: &str, path: &str, is_windows: bool) -> String {
    match (is_windows, host) {
        (false, _) => path.into(),
        (true, _) if path.get(2..3) == Some(":") => path[1..].into(),
        (true, "" | "localhost") => path.into(),
        (true, _) => format!("//{host}{path}"),
    }
}

/// One spelling for each file, whether or not it has been saved yet.
pub fn normalised(path: &Path) -> String {
    let mut normalised = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            normalised.pop();
        } else {
            normalised.push(part);
        }
    }
    normalised.display().to_string()
}

pub fn uri_of(path: &Path) -> Uri {
    let path = path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/");
    let slashes = if path.starts_with("//") { "//" } else { "///" };
    Uri(format!("file:{slashes}{}", utf8_percent_encode(path.trim_start_matches('/'), ESCAPED)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_a_host_is_a_network_share() {
        let on_windows = |rest| {
            let (host, path) = host_and_path(rest);
            native(host, path, true)
        };
        assert_eq!(on_windows("//nas/games/a.yaml"), "//nas/games/a.yaml");
        assert_eq!(on_windows("///c:/games/a.yaml"), "c:/games/a.yaml");
        assert_eq!(on_windows("//localhost/c:/a.yaml"), "c:/a.yaml");
        assert_eq!(uri_of(Path::new("//nas/my games/a.yaml")).0, "file://nas/my%20games/a.yaml");
    }
}
