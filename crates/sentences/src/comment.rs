//! The comment that carries a file's recipe. Users keep these files, so its form must never change.

use crate::Recipe;

const PREFIX: &str = "# recipe ";

pub(crate) fn with_recipe(yaml: &str, recipe: &Recipe) -> String {
    let mut json = String::new();
    // JSON leaves some characters as they are that YAML refuses, or takes for the end of a line.
    for character in serde_json::to_string(recipe).unwrap_or_default().chars() {
        if character.is_ascii_graphic() || character == ' ' || character.is_alphabetic() {
            json.push(character);
        } else {
            json.extend(character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        }
    }
    format!("{yaml}\n{PREFIX}{} {json}\n", checksum(yaml.lines(), &json))
}

/// The recipe of a file that [`crate::write`] made. None for any other file, and for one that was edited since.
pub fn read(text: &str) -> Option<Recipe> {
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let (comments, rest): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with(PREFIX));
    let [comment] = comments[..] else { return None };
    let (sum, json) = comment.strip_prefix(PREFIX)?.trim_end().split_once(' ')?;
    (sum == checksum(rest.into_iter(), json)).then(|| serde_json::from_str(json).ok())?
}

fn checksum<'a>(lines: impl Iterator<Item = &'a str>, json: &'a str) -> String {
    let lines = lines.chain([json]).map(str::trim_end).filter(|line| !line.is_empty());
    format!("{:08x}", hash(lines.flat_map(|line| line.bytes().chain([b'\n']))))
}

/// FNV-1a. Unlike the hashers of `std`, it is the same in every release and on every platform.
pub(crate) fn hash(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
