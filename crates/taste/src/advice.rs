//! Hands the user's principles to whoever is about to design or build.

use crate::Call;
use palate::Principle;
use ports::{Reply, Result, excerpt};
use schemars::JsonSchema;
use serde::Serialize;
use studio::{
    agent::{
        design_agent as agent,
        design_agent::{AgentInput, Replied},
    },
    designs::{
        operations as designs,
        operations::{Create, Created},
    },
    handoff::freezing::{self, FreezeInput, Frozen},
    theming::restyling::{self, CreateFromStyleInput},
};
use workspace::Slug;

const MAX_PRINCIPLES: usize = 8;
const MAX_CHARACTERS: usize = 1500;
const HEADING: &str = "\nThe user's taste, to design by from the first draft. audit measures those with a check:";

#[derive(Default)]
struct Advice {
    principles: Vec<String>,
    /// How many of them, from the first, the user has stated or accepted. The rest came with the plugin.
    own: usize,
    text: String,
}

impl Call<'_> {
    /// A palate that cannot be read must not stop the work, so that is only said.
    fn advice(&self, slug: &Slug, request: &str) -> Advice {
        let mut found = match self.principles_for(slug, request, "") {
            Ok(found) => found,
            Err(error) => {
                return Advice {
                    principles: vec![],
                    own: 0,
                    text: format!("\nThe user's taste is unknown: {}", error.message),
                };
            }
        };
        // What the user said themselves, or will see measured, outranks what any designer knows.
        found.sort_by_key(|principle| (!principle.is_users_own(), principle.check.is_none()));
        let (mut advice, mut room) = (Advice::default(), MAX_CHARACTERS - HEADING.len());
        for found in found.into_iter().take(MAX_PRINCIPLES) {
            let (is_own, Principle { principle, check, .. }) = (found.is_users_own(), found);
            let principle =
                excerpt(&principle, 400) + &check.map_or(String::new(), |check| format!(" [check: {check}]"));
            let line = format!("\n- {principle}");
            let Some(left) = room.checked_sub(line.encode_utf16().count()) else { break };
            room = left;
            advice.text += &line;
            advice.principles.push(principle);
            advice.own += usize::from(is_own);
        }
        if !advice.principles.is_empty() {
            advice.text.insert_str(0, HEADING);
        }
        advice
    }

    fn advised(&self, reply: Reply<Created>) -> Reply<Advised> {
        let Advice { principles, text, .. } = self.advice(&reply.value.slug, "");
        reply.adding(&text).map(|created| Advised { created, principles })
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Advised {
    #[serde(flatten)]
    created: Created,
    principles: Vec<String>,
}

pub async fn create(call: &Call<'_>, input: Create) -> Result<Reply<Advised>> {
    Ok(call.advised(designs::create(&call.studio, input).await?))
}

pub async fn style_create(call: &Call<'_>, input: CreateFromStyleInput) -> Result<Reply<Advised>> {
    Ok(call.advised(restyling::create(&call.studio, input).await?))
}

pub async fn agent(call: &Call<'_>, input: AgentInput) -> Result<Reply<Replied>> {
    let advice = call.advice(&input.slug, &excerpt(&input.message, 2000));
    agent::agent(&call.studio, input, &advice.text).await
}

pub async fn freeze(call: &Call<'_>, input: FreezeInput) -> Result<Reply<Frozen>> {
    let Advice { principles, own, text } = call.advice(&input.slug, "");
    let frozen = freezing::freeze(&call.studio, input, principles.split_at(own)).await?;
    Ok(frozen.adding(if principles.is_empty() { &text } else { "" }))
}
