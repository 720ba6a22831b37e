use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::document::{Document, may_be_null};

/// The JSON Schema of a rule file, for editors. It has no references, as `null` is allowed by place.
pub fn schema() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let mut schema = settings.into_generator().into_root_schema_for::<Document>().to_value();
    fit_to_reader(&mut schema, &[]);
    for new in ["rules", "add"] {
        schema["properties"][new]["items"]["required"] = json!(["name", "text"]);
    }
    schema
}

/// Lets a single text stand for a list of one, and allows `null` only where it removes something.
fn fit_to_reader(schema: &mut Value, path: &[&str]) {
    let Some(schema) = schema.as_object_mut() else { return };
    if let Some(Value::Array(types)) = schema.get_mut("type") {
        types.retain(|kind| kind != "null");
    }
    if let Some(Value::Array(shapes)) = schema.get_mut("anyOf") {
        shapes.retain(|shape| shape["type"] != "null");
        shapes.iter_mut().for_each(|shape| fit_to_reader(shape, path));
    }
    if let Some(items) = schema.get_mut("items") {
        fit_to_reader(items, path);
        if items["type"].as_array().is_some_and(|types| types.contains(&json!("string"))) {
            schema.insert("type".into(), json!(["array", "string", "number", "boolean"]));
        }
    }
    schema.retain(|keyword, value| keyword != "default" || !value.is_null());
    let fit_entry = |key: &str, value: &mut Value| {
        fit_to_reader(value, &[path, &[key]].concat());
        if may_be_null(path, key) {
            match (value.get("type").cloned(), value.get_mut("anyOf")) {
                (_, Some(Value::Array(shapes))) => shapes.push(json!({"type": "null"})),
                (Some(Value::Array(types)), _) => {
                    value["type"] = [types, vec![json!("null")]].concat().into()
                }
                (Some(only), _) => value["type"] = json!([only, "null"]),
                (None, _) => {}
            }
        }
    };
    for keyword in ["properties", "patternProperties"] {
        if let Some(Value::Object(properties)) = schema.get_mut(keyword) {
            properties.iter_mut().for_each(|(key, value)| fit_entry(key, value));
        }
    }
    if let Some(any) = schema.get_mut("additionalProperties").filter(|any| any.is_object()) {
        fit_entry("*", any);
    }
}
