use crate::Context;
use ports::{Code, Error, Pending, Reply, Result, error, excerpt};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// Who may call an operation.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Access {
    /// A tool of its own, open to the agent and the UI alike.
    Tool,
    /// An action of the studio's tool, open to the agent and the UI alike.
    Action,
    /// An action that touches this machine's desktop or settings.
    LocalAction,
    /// Only a person, in the studio.
    Studio,
    /// Only a person at this machine.
    LocalStudio,
    /// Only the host, reacting to a file or a turn.
    Host,
}

impl Access {
    pub fn is_action(self) -> bool {
        matches!(self, Self::Action | Self::LocalAction)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// Leaves the files of every existing design as they are.
    Keeps,
    /// Changes the design that `slug` names, so a freeze refuses it.
    Changes,
    /// Puts a frozen design's files back as they were frozen.
    Restores,
}

pub struct Outcome {
    pub json: String,
    pub bytes: Option<Vec<u8>>,
}

pub struct Operation {
    pub name: &'static str,
    pub access: Access,
    pub effect: Effect,
    /// For a tool or an action, the model reads this in every request, so a name that explains itself has none.
    pub summary: &'static str,
    pub(crate) run: for<'a> fn(&'a Context<'a>, Value) -> Pending<'a, Outcome>,
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) schemas: fn(&mut crate::manifest::Generators) -> (Value, Value),
}

/// One row for each operation: `name: access, effect, function, summary;`
macro_rules! operations {
    ($($name:ident: $access:ident, $effect:ident, $function:path, $summary:literal;)*) => {
        &[$($crate::Operation {
            name: stringify!($name),
            access: $crate::Access::$access,
            effect: $crate::Effect::$effect,
            summary: $summary,
            run: |call, arguments| {
                Box::pin(async move { $function(call.as_ref(), $crate::operation::input(arguments)?).await.map($crate::operation::output) })
            },
            #[cfg(not(target_arch = "wasm32"))]
            schemas: |generators| generators.describe($function),
        },)*]
    };
}
pub(crate) use operations;

pub(crate) fn input<T: DeserializeOwned>(arguments: Value) -> Result<T> {
    serde_path_to_error::deserialize(arguments)
        .map_err(|error| refusal(&error.path().to_string(), &error.inner().to_string()))
}

fn refusal(field: &str, cause: &str) -> Error {
    // Checked types such as a slug fail with a code of their own, which serde carries as text.
    if let Some((code, message)) =
        cause.split_once(": ").and_then(|(code, message)| Some((Code::parse(code)?, message)))
    {
        return Error::new(code, message);
    }
    let field = if field == "." { String::new() } else { format!("{field}: ") };
    error!(InvalidArgument, "{field}{}.", excerpt(cause, 300))
}

pub(crate) fn output<T: Serialize>(reply: Reply<T>) -> Outcome {
    #[derive(Serialize)]
    struct WithText<T> {
        #[serde(flatten)]
        value: T,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    }
    let json = serde_json::to_string(&WithText { value: reply.value, text: reply.text }).expect("results serialise");
    Outcome { json, bytes: reply.bytes }
}
