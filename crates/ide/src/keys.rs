//! The keys of the format, as the JSON Schema has them.

use std::sync::LazyLock;

use serde_json::Value;

static SCHEMA: LazyLock<Value> = LazyLock::new(rules_format::schema);

/// A schema with its `anyOf` alternatives and its `items`, recursively.
fn shapes(schema: &'static Value) -> Vec<&'static Value> {
    let inner = schema["anyOf"].as_array().into_iter().flatten().chain(schema.get("items"));
    inner.flat_map(shapes).chain([schema]).collect()
}

fn shapes_at(path: &[&str]) -> Vec<&'static Value> {
    path.iter().fold(shapes(&SCHEMA), |outer, &key| {
        let inner =
            |shape: &'static Value| shape["properties"].get(key).or(shape.get("additionalProperties"));
        outer.into_iter().filter_map(inner).flat_map(shapes).collect()
    })
}

fn has_type(shape: &Value, wanted: &str) -> bool {
    shape["type"] == wanted || shape["type"].as_array().is_some_and(|all| all.iter().any(|one| one == wanted))
}

/// The keys that may stand under `path`, each with what it means.
pub fn under(path: &[&str]) -> Vec<(&'static str, &'static str)> {
    let keys = shapes_at(path).into_iter().filter_map(|shape| shape["properties"].as_object()).flatten();
    keys.map(|(key, schema)| (key.as_str(), schema["description"].as_str().unwrap_or(""))).collect()
}

/// Whether a bare word under `path` can only be the start of a key. A text that could be translated counts.
pub fn takes_only_keys(path: &[&str]) -> bool {
    let shapes = shapes_at(path);
    let some = |wanted| shapes.iter().any(|shape| has_type(shape, wanted));
    some("object") && (!some("string") || !under(path).is_empty())
}

pub fn is_truth(path: &[&str]) -> bool {
    shapes_at(path).iter().any(|shape| has_type(shape, "boolean") && !has_type(shape, "string"))
}
