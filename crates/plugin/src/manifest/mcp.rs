//! The tools of `dsh-atelier mcp`.

use super::plain;
use crate::{Effect, Need, Offer, Operation};
use serde_json::{Value, json};
use std::collections::HashSet;

/// Every tool takes it, and only the first lists it.
const RARE_PARAMETER: &str = "timeout";

/// The list is sent with each request to the model, so a parameter is explained only where it first comes.
fn shorten_repeated(schema: &mut Value, explained: &mut HashSet<String>) {
    let Some(parameters) = schema["properties"].as_object_mut() else { return };
    parameters.retain(|name, _| name != RARE_PARAMETER || !explained.contains(name));
    for (name, parameter) in parameters {
        if !explained.insert(name.clone())
            && let Some(parameter) = parameter.as_object_mut()
        {
            parameter.retain(|key, _| key == "type" || key == "items");
        }
    }
}

pub(super) fn tools(operations: &[(&Operation, &Value)]) -> Vec<Value> {
    let (mut tools, mut explained) = (Vec::new(), HashSet::new());
    for (operation, input) in operations {
        for offer in operation.offers {
            let Offer::Mcp(name) = offer else { continue };
            // Without annotations, a client takes a tool to be destructive and to reach the internet.
            let annotations = match operation.effect {
                Effect::Reads => json!({ "readOnlyHint": true, "openWorldHint": false }),
                effect => {
                    json!({ "readOnlyHint": false, "destructiveHint": effect.may_open_gate(), "openWorldHint": false })
                }
            };
            let mut schema = plain(input);
            schema.as_object_mut().expect("a schema is an object").shift_remove("description");
            shorten_repeated(&mut schema, &mut explained);
            tools.push(json!({
                "name": name,
                "operation": operation.name,
                "needsUsersPalate": operation.needs(Need::UsersPalate),
                "description": operation.summary,
                "inputSchema": schema,
                "annotations": annotations,
            }));
        }
    }
    tools
}
