//! Reads a caller's JSON, and says in plain words what is wrong with it.

use crate::{Error, Message, Result, error, excerpt, message, quote};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, error::Category};

pub fn read<T: DeserializeOwned>(given: Value) -> Result<T> {
    let without_content = |(name, value): (&String, &Value)| {
        (name.clone(), if value.as_str().is_some_and(|text| text.len() > 1000) { "".into() } else { value.clone() })
    };
    let fields: Map<_, _> = given.as_object().into_iter().flatten().map(without_content).collect();
    serde_path_to_error::deserialize(given).map_err(|error| {
        let (path, cause) = (error.path().to_string(), error.inner().to_string());
        let is_unplaced = path == "." && cause.contains("expected") && !cause.starts_with("unknown field");
        let refused = refusal(&path, &cause);
        // serde does not say where a flattened field failed, so it is the one without which that failure goes.
        let is_culprit = |name: &&String| {
            let others =
                fields.iter().filter(|(other, _)| other != name).map(|(name, value)| (name.clone(), value.clone()));
            T::deserialize(Value::Object(others.collect())).map_or_else(
                |other| other.to_string() != cause && !other.to_string().starts_with("missing field"),
                |_| true,
            )
        };
        match fields.keys().filter(|_| is_unplaced).find(is_culprit) {
            Some(name) => refusal(name, &cause),
            None => refused,
        }
    })
}

/// serde gives its reasons only as text, in a few fixed forms.
fn refusal(path: &str, cause: &str) -> Error {
    // A checked type such as a slug fails with an error of its own.
    if let Some(error) = crate::error::take_carried(cause) {
        return error;
    }
    let named = |name: &str| if path == "." { name.to_owned() } else { format!("{path}.{name}") };
    let quoted = |text: &str| text.split('`').skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>();
    let (found, expected) = cause.rsplit_once("expected ").unwrap_or((cause, ""));
    let field = if path == "." { message!("input-parameter") } else { Message::Verbatim(path.into()) };
    if found.starts_with("missing field") {
        return error!(InvalidArgument, "input-required", named = named(&quoted(found).concat()));
    }
    if found.starts_with("unknown field") {
        return error!(
            InvalidArgument,
            "input-no-parameter",
            quoted = quote(&quoted(found).concat(), 60),
            other_quoted = quoted(expected).join(", ")
        );
    }
    if found.starts_with("unknown variant") {
        return error!(InvalidArgument, "input-must-one", field, quoted = quoted(expected).join(", "));
    }
    match expected.split(' ').find(|word| !["a", "an"].contains(word)).unwrap_or_default() {
        "string" | "borrowed" => error!(InvalidArgument, "input-must-string", field),
        "boolean" => error!(InvalidArgument, "input-must-true-false", field),
        "sequence" | "tuple" => error!(InvalidArgument, "input-must-list", field),
        "map" | "struct" => error!(InvalidArgument, "input-must-object", field),
        "f32" | "f64" => error!(InvalidArgument, "input-must-number", field),
        "i32" | "i64" => error!(InvalidArgument, "input-must-whole-number", field),
        "u8" | "u16" | "u32" | "u64" | "usize" => error!(InvalidArgument, "input-must-whole-number-more", field),
        "http" => error!(InvalidArgument, "input-must-web-url", field),
        "list" if expected == "a list of names" => error!(InvalidArgument, "input-must-names", field),
        "number" if expected == "a number from 0 to 10,000" => error!(InvalidArgument, "input-must-amount", field),
        "" => error!(InvalidArgument, "input-not-valid", field, cause = excerpt(cause, 300)),
        _ => error!(InvalidArgument, "input-must", field, expected = excerpt(expected, 300)),
    }
}

/// Why a file is not the JSON that was wanted. The parser has only English words, so other languages get the place.
pub fn json_fault(error: &serde_json::Error) -> Message {
    let (line, column, words) = (error.line(), error.column(), error.to_string());
    let english = words.trim_end_matches(&format!(" at line {line} column {column}"));
    match error.classify() {
        _ if line == 0 => message!("json-wrong-shape", english),
        Category::Eof => message!("json-ends-early", english, line, column),
        Category::Data => message!("json-wrong-value", english, line, column),
        Category::Syntax | Category::Io => message!("json-wrong-syntax", english, line, column),
    }
}
