use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use crate::Map;
use crate::document::Document;
use crate::values::ByShape;

/// The JSON Schema of a rule file, for editors.
pub fn schema() -> Value {
    let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<Document>();
    RecursiveTransform(widen_list).transform(&mut schema);
    schema.to_value()
}

/// Any list may be `null`, and a single text may stand for a list of one.
fn widen_list(schema: &mut Schema) {
    let Some(items) = schema.get("items") else { return };
    let types = match items.get("type") {
        Some(_) => json!(["array", "string", "number", "boolean", "null"]),
        None => json!(["array", "null"]),
    };
    schema.insert("type".into(), types);
}

impl<T: JsonSchema> JsonSchema for Map<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("Map of {}", T::schema_name()).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": ["object", "null"], "additionalProperties": generator.subschema_for::<Option<T>>()})
    }
}

impl<O: JsonSchema, K: JsonSchema> JsonSchema for ByShape<O, K> {
    fn schema_name() -> Cow<'static, str> {
        format!("{} or {}", O::schema_name(), K::schema_name()).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [generator.subschema_for::<O>(), generator.subschema_for::<K>()]})
    }
}
