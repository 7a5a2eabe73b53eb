//! The parameters that lead to a page: a sign-in, steps, and how long to wait.

use ports::{Result, bail, error, quote};
use protocol::Step;
use render::Access;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::ops::RangeInclusive;

const MAX_STEPS: usize = 50;
const TIMEOUT_SECONDS: RangeInclusive<f64> = 1.0..=300.0;

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AccessInput {
    /// {click|hover|focus|waitFor: selector}, {fill, text}, {press}
    #[serde(default)]
    #[schemars(with = "Vec<Map<String, Value>>")]
    steps: Vec<Value>,
    wait_for: Option<String>,
    timeout: Option<f64>,
    storage_state: Option<String>,
}

/// A step may hold a password, so no error repeats its values.
fn read_step(given: &Value, number: usize) -> Result<Step> {
    let unreadable = || error!(InvalidArgument, "access-step-unreadable", number);
    let fields = given.as_object().ok_or_else(unreadable)?;
    // Some models send every field, and leave those empty that they do not mean.
    let mut meant = fields.iter().filter(|(name, value)| *name != "text" && !value.is_null() && *value != "");
    let (Some((kind, Value::String(value))), None) = (meant.next(), meant.next()) else { return Err(unreadable()) };
    let selector = value.clone();
    Ok(match (kind.as_str(), fields.get("text")) {
        ("click", _) => Step::Click { selector },
        ("hover", _) => Step::Hover { selector },
        ("focus", _) => Step::Focus { selector },
        ("waitFor", _) => Step::WaitFor { selector },
        ("press", _) => Step::Press { key: selector },
        ("fill", Some(Value::String(text))) => Step::Fill { selector, text: text.clone() },
        ("fill", Some(Value::Number(text))) => Step::Fill { selector, text: text.to_string() },
        _ => return Err(unreadable()),
    })
}

fn unless_blank(text: &Option<String>) -> Option<String> {
    text.clone().filter(|text| !text.trim().is_empty())
}

impl AccessInput {
    pub fn has_steps(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn read(&self) -> Result<Access> {
        if self.steps.len() > MAX_STEPS {
            bail!(TooLarge, "access-too-many-steps", most = MAX_STEPS);
        }
        if let Some(seconds) = self.timeout.filter(|seconds| !TIMEOUT_SECONDS.contains(seconds)) {
            let (value, most) = (quote(&seconds.to_string(), 20), TIMEOUT_SECONDS.end());
            bail!(InvalidArgument, "access-timeout-out-of-range", value, most);
        }
        Ok(Access {
            steps: self.steps.iter().zip(1..).map(|(step, number)| read_step(step, number)).collect::<Result<_>>()?,
            wait_for: unless_blank(&self.wait_for),
            wait_millis: self.timeout.map(|seconds| (seconds * 1000.0) as u32),
            storage_state: unless_blank(&self.storage_state),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn read(input: Value) -> Result<Access> {
        AccessInput::deserialize(input).unwrap().read()
    }

    #[test]
    fn a_step_is_one_action_and_a_fill_may_empty_its_field() {
        let steps = read(json!({ "steps": [{ "fill": "#a", "text": "", "click": null }, { "press": "Enter" }] }));
        let fill = Step::Fill { selector: "#a".into(), text: String::new() };
        assert!(steps.unwrap().steps == [fill, Step::Press { key: "Enter".into() }]);
    }

    #[test]
    fn a_step_that_cannot_be_read_is_named_by_its_number_alone() {
        for step in [
            json!("hunter2"),
            json!({ "text": "hunter2" }),
            json!({ "fill": "#a", "value": "hunter2" }),
            json!({ "fill": "#a", "click": "#b", "text": "hunter2" }),
            json!({ "type": "hunter2" }),
            json!({ "fill": "#a", "text": ["hunter2"] }),
        ] {
            let refusal = read(json!({ "steps": [{ "click": "a" }, step] })).err().unwrap().to_string();
            assert!(refusal.contains("Step 2") && !refusal.contains("hunter2"), "{refusal}");
        }
    }

    #[test]
    fn a_timeout_in_milliseconds_is_refused() {
        assert!(read(json!({ "timeout": 30000 })).err().unwrap().to_string().contains("seconds"));
    }
}
