use crate::Context;
use ports::{Pending, Reply, Result};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde::Serialize;
use serde_json::Value;
use workspace::Effect;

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

/// Which of the host's workers runs an operation.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Lane {
    /// Quick work. If it waits for anything, it must be safe to repeat, since another call's crash restarts it.
    Shared,
    /// The palate's, whose database may be busy for seconds.
    Palate,
    /// Long work, or work that waits and cannot be repeated. It has a worker to itself.
    Alone,
}

pub struct Outcome {
    pub json: String,
    pub bytes: Option<Vec<u8>>,
}

pub struct Operation {
    pub name: &'static str,
    pub access: Access,
    pub effect: Effect,
    pub lane: Lane,
    /// Only what a model can call has it at run time.
    pub(crate) input_schema: Option<fn() -> Value>,
    /// For a tool or an action, the model reads this in every request, so a name that explains itself has none.
    pub summary: &'static str,
    pub(crate) run: for<'a> fn(&'a Context<'a>, Value) -> Pending<'a, Outcome>,
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) schemas: fn(&mut crate::manifest::Generators) -> (Value, Value),
}

/// One row for each operation: `name: access, effect, lane, function, summary;`
macro_rules! operations {
    ($($name:ident: $access:ident, $effect:ident, $lane:ident, $function:path, $summary:literal;)*) => {
        &[$($crate::Operation {
            name: stringify!($name),
            access: $crate::Access::$access,
            effect: $crate::Effect::$effect,
            lane: $crate::Lane::$lane,
            input_schema: match $crate::Access::$access {
                $crate::Access::Action | $crate::Access::LocalAction | $crate::Access::Tool => Some(|| $crate::operation::schema_of_input($function)),
                _ => None,
            },
            summary: $summary,
            run: |call, arguments| {
                Box::pin(async move { $function(call.as_ref(), ports::input::read(arguments)?).await.map(|reply| $crate::operation::output(reply, call)) })
            },
            #[cfg(not(target_arch = "wasm32"))]
            schemas: |generators| generators.describe($function),
        },)*]
    };
}
pub(crate) use operations;

pub(crate) fn schema_of_input<Call, I: JsonSchema, O>(_: impl AsyncFn(&Call, I) -> Result<Reply<O>>) -> Value {
    I::json_schema(&mut SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true).into_generator())
        .into()
}

pub(crate) fn output<T: Serialize>(reply: Reply<T>, call: &Context) -> Outcome {
    #[derive(Serialize)]
    struct WithText<T> {
        #[serde(flatten)]
        value: T,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    }
    let untold = || call.worked_on.as_ref().map(|slug| call.taste.untold_principles(slug)).unwrap_or_default();
    let result = WithText { value: reply.value, text: reply.text.map(|text| text + &call.remark + &untold()) };
    let json = ports::Form::Text(call.taste.studio.caller.language)
        .apply(|| serde_json::to_string(&result))
        .expect("results serialise");
    Outcome { json, bytes: reply.bytes }
}
