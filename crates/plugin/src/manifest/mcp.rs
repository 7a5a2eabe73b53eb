//! The tools of `dsh-atelier mcp`.

use super::plain;
use crate::{Effect, Need, Offer, Operation};
use serde_json::{Value, json};

pub(super) fn tools(operations: &[(&Operation, &Value)]) -> Vec<Value> {
    let mut tools = Vec::new();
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
