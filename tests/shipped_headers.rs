//! The catalogue reads the shipped headers with `serde_yaml`, and the loader with spans. They must agree.

use diagnostics::Sources;
use loader::{SHIPPED, SHIPPED_HEADERS, Shipped};
use rules_format::{Header, Localised};
use serde_json::{Value, json};

fn without_spans(header: &Header) -> Value {
    let all =
        |text: &Localised| json!(Vec::from_iter(text.iter().map(|(it, _)| json!([it.code(), text.get(it)]))));
    json!({
        "name": header.name,
        "kind": format!("{:?}", header.kind),
        "title": all(&header.title),
        "about": header.about.as_ref().map(all),
        "family": header.family.as_ref().map(all),
        "order": header.order,
        "extends": header.extends.as_ref().map(|parent| &parent.value),
        "fits": header.fits.iter().map(|game| &game.value).collect::<Vec<_>>(),
        "conflicts": header.conflicts.iter().map(|(other, why)| (&other.value, all(why))).collect::<Vec<_>>(),
    })
}

#[test]
fn both_readers_give_the_same_header_and_the_files_name() {
    assert_eq!(SHIPPED.len(), SHIPPED_HEADERS.len());
    for ((name, _), header) in SHIPPED.iter().zip(SHIPPED_HEADERS.iter()) {
        let located = rules_format::read_header(&Shipped, name, &mut Sources::default()).unwrap();
        assert_eq!(without_spans(header), without_spans(&located));
        assert_eq!(header.name, *name);
    }
}
