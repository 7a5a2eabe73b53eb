use crate::Context;
use ports::{Pending, Reply, Result};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde::Serialize;
use serde_json::Value;
use workspace::Effect;

/// Where an operation is offered.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Offer {
    /// As a tool of its own, to the agent and the UI alike.
    Tool,
    /// As an action of the studio's tool, to the agent and the UI alike.
    Action,
    /// As such an action to the design agent too, on its own design.
    DesignAgent,
    /// To a person, in the studio.
    Studio,
    /// To the host alone, which reacts to a file or a turn.
    Host,
    /// As this subcommand of `dsh-atelier`.
    Command(&'static str),
    /// As this tool of `dsh-atelier mcp`.
    Mcp(&'static str),
}

impl Offer {
    pub(crate) const fn reaches_model(offers: &[Self]) -> bool {
        match offers {
            [] => false,
            [Self::Tool | Self::Action | Self::Mcp(_), ..] => true,
            [_, rest @ ..] => Self::reaches_model(rest),
        }
    }
}

/// What an operation cannot do without.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Need {
    /// For some inputs at least, it opens a page.
    Browser,
    /// It touches this machine's desktop or settings, so its caller must be here.
    ThisMachine,
    /// Outside the harness too, it reads the palate in the harness's home.
    UsersPalate,
    /// It starts an agent's work on a design, as any change does, so the agent is given the design's principles.
    Principles,
    /// It replaces or removes much, so a parameter that it does not know is taken as an attempt to narrow it.
    KnownParameters,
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
    pub offers: &'static [Offer],
    pub needs: &'static [Need],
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

impl Operation {
    pub fn is_offered(&self, offer: Offer) -> bool {
        self.offers.contains(&offer)
    }

    /// As its caller knows it.
    pub fn public_name(&self) -> &'static str {
        match self.offers {
            [Offer::Command(name) | Offer::Mcp(name)] => name,
            _ => self.name,
        }
    }

    pub fn needs(&self, need: Need) -> bool {
        self.needs.contains(&need)
    }
}

macro_rules! operations {
    ($($name:ident: [$($offer:expr),+], [$($need:ident),*], $effect:ident, $lane:ident, $function:path, $summary:literal;)*) => {
        &[$($crate::Operation {
            name: stringify!($name),
            offers: { use $crate::Offer::*; &[$($offer),+] },
            needs: &[$($crate::Need::$need),*],
            effect: $crate::Effect::$effect,
            lane: $crate::Lane::$lane,
            input_schema: if $crate::Offer::reaches_model({ use $crate::Offer::*; &[$($offer),+] }) {
                Some(|| $crate::operation::schema_of_input($function))
            } else {
                None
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
