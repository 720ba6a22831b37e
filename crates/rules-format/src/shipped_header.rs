//! Reads the header of a shipped file with `serde_yaml`. Such a file is known to be valid, so it needs neither
//! spans nor limits.

use diagnostics::{FileId, Text};
use serde::Deserialize;
use serde_yaml::{Mapping, Value};

use crate::{FileKind, Header, Localised, OrderedMap};

#[derive(Default, Deserialize)]
#[serde(default)]
struct HeaderKeys {
    overlay: Option<String>,
    base: bool,
    title: Option<Value>,
    about: Option<Value>,
    family: Option<Value>,
    order: Option<u32>,
    extends: Value,
    fits: Value,
    conflicts: Mapping,
}

/// Not for a user's file, which [`crate::read_header`] reads. All spans in the result are empty.
pub fn shipped_header(name: &str, yaml: &str) -> Result<Header, serde_yaml::Error> {
    let keys: HeaderKeys = serde_yaml::from_str(yaml)?;
    let (kind, name) = match keys.overlay {
        Some(name) => (FileKind::Overlay, name),
        None => (if keys.base { FileKind::Base } else { FileKind::Game }, name.to_owned()),
    };
    let fits = keys.fits.as_sequence().map_or(std::slice::from_ref(&keys.fits), Vec::as_slice);
    let conflicts = keys.conflicts.iter().filter_map(|(other, why)| Some((text(other)?, localised(why))));
    Ok(Header {
        title: localised(&keys.title.unwrap_or_else(|| name.as_str().into())),
        name,
        file: FileId::default(),
        kind,
        about: keys.about.as_ref().map(localised),
        family: keys.family.as_ref().map(localised),
        order: keys.order,
        extends: text(&keys.extends),
        fits: fits.iter().filter_map(text).collect(),
        conflicts: OrderedMap(conflicts.collect()),
    })
}

fn text(value: &Value) -> Option<Text> {
    Some(Text { value: value.as_str()?.to_owned(), ..Text::default() })
}

fn localised(value: &Value) -> Localised {
    let entries = value.as_mapping().into_iter().flatten();
    let translations = entries.filter_map(|(code, written)| code.as_str()?.parse().ok().zip(text(written)));
    text(value).map_or_else(|| translations.collect(), Localised::from)
}
