//! Hands the user's principles to whoever is about to design or build.

use crate::Call;
use palate::Principle;
use ports::{Actor, Nothing, Reply, Result, excerpt};
use schemars::JsonSchema;
use serde::Serialize;
use studio::{
    agent::{
        design_agent as agent,
        design_agent::{AgentInput, DetailedInput, Replied},
        turns::{self, ToolFiles},
    },
    designs::{building::Created, operations as designs, operations::Create},
    handoff::freezing::{self, FreezeInput, Frozen},
    help::{Help, Topic},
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

/// The design agent starts each run afresh, so it is told each time, under this name.
pub(crate) fn design_agent_of(slug: &Slug) -> String {
    format!("design-agent:{slug}")
}

/// Takes principles from the start while they fit, and gives them with their lines.
fn fitting(mut principles: Vec<Principle>) -> (Vec<Principle>, String) {
    // What the user said themselves, or will see measured, outranks what any designer knows.
    principles.sort_by_key(|principle| (!principle.is_users_own(), principle.check.is_none()));
    let (mut text, mut kept) = (String::from(HEADING), 0);
    for line in principles.iter().take(MAX_PRINCIPLES).map(|principle| format!("\n- {}", principle.wording())) {
        if text.encode_utf16().count() + line.encode_utf16().count() > MAX_CHARACTERS {
            break;
        }
        text += &line;
        kept += 1;
    }
    principles.truncate(kept);
    (principles, if kept == 0 { String::new() } else { text })
}

impl Call<'_> {
    /// The conversation whose model reads the reply.
    fn listener(&self) -> Option<&str> {
        let caller = self.studio.caller;
        caller.conversation.as_deref().filter(|_| caller.actor != Actor::Person && caller.run.is_none())
    }

    /// The text that gives the conversation those of `principles` that it has not had yet.
    fn tell(&self, mut principles: Vec<Principle>) -> Result<String> {
        let Some(listener) = self.listener() else { return Ok(fitting(principles).1) };
        let known = self.palate.already_told()?;
        principles.retain(|principle| !known.contains(&principle.wording()));
        let (told, text) = fitting(principles);
        if !told.is_empty() {
            self.palate.note_told(listener, &told)?;
        }
        Ok(text)
    }

    /// For a conversation that works on a design: the user's own or measured principles that it was never given.
    pub fn untold_principles(&self, slug: &Slug) -> String {
        let untold = |_| {
            let (mut principles, _) = self.principles_for(slug, "", "").ok()?;
            principles.retain(|principle| principle.is_users_own() || principle.check.is_some());
            self.tell(principles).ok()
        };
        self.listener().and_then(untold).unwrap_or_default()
    }

    /// Before there is a design: the user's own principles for any subject, which the conversation was never given.
    fn untold_taste(&self) -> Result<String> {
        let (mut principles, _) = self.palate.principles_for("", "", None)?;
        principles.retain(Principle::is_users_own);
        self.tell(principles)
    }

    /// A palate that cannot be read must not stop the work, so that is only said.
    fn advice(
        &self,
        slug: &Slug,
        request: &str,
        tell: impl FnOnce(Vec<Principle>, String) -> Result<String>,
    ) -> Advice {
        let advice = self.principles_for(slug, request, "").and_then(|(found, _)| {
            let (chosen, text) = fitting(found);
            let (principles, own) = (
                chosen.iter().map(Principle::wording).collect(),
                chosen.iter().filter(|own| own.is_users_own()).count(),
            );
            Ok(Advice { principles, own, text: tell(chosen, text)? })
        });
        advice.unwrap_or_else(|error| Advice {
            text: format!("\nThe user's taste is unknown: {}", error.message),
            ..Advice::default()
        })
    }

    fn advised(&self, reply: Reply<Created>) -> Reply<Advised> {
        let Advice { principles, text, .. } = self.advice(&reply.value.slug, "", |chosen, whole| {
            let text = self.tell(chosen)?;
            Ok(if text == whole {
                text
            } else {
                format!("{text}\nThe principles that you were given earlier still hold.")
            })
        });
        reply.adding(&text).map(|created| Advised { created, principles })
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Advised {
    #[serde(flatten)]
    created: Created,
    principles: Vec<String>,
}

/// A conversation asks for it before its first draft.
pub async fn help(call: &Call<'_>, topic: Topic) -> Result<Reply<Help>> {
    let mut reply = studio::help::help(&call.studio, topic).await?;
    if call.listener().is_some() {
        reply.value.text += &call.untold_taste().unwrap_or_default();
    }
    Ok(reply)
}

#[derive(Serialize, JsonSchema)]
pub struct TasteLine {
    line: String,
}

pub async fn describe_taste(call: &Call<'_>, _: Nothing) -> Result<Reply<TasteLine>> {
    Ok(Reply::value(TasteLine { line: call.untold_taste()?.trim().into() }))
}

pub async fn forget_tellings(call: &Call<'_>, _: Nothing) -> Result<Reply<Nothing>> {
    call.palate.forget_tellings().map(|()| Reply::value(Nothing {}))
}

pub async fn create(call: &Call<'_>, input: Create) -> Result<Reply<Advised>> {
    Ok(call.advised(designs::create(&call.studio, input).await?))
}

pub async fn style_create(call: &Call<'_>, input: CreateFromStyleInput) -> Result<Reply<Advised>> {
    Ok(call.advised(restyling::create(&call.studio, input).await?))
}

pub async fn agent(call: &Call<'_>, shown: AgentInput) -> Result<Reply<Replied>> {
    agent_with_details(call, DetailedInput { shown, details: String::new() }).await
}

pub async fn agent_with_details(call: &Call<'_>, input: DetailedInput) -> Result<Reply<Replied>> {
    let AgentInput { slug, message, .. } = &input.shown;
    let advice = call.advice(slug, &excerpt(&format!("{message} {}", input.details), 2000), |chosen, text| {
        call.palate.note_told(&design_agent_of(slug), &chosen).map(|()| text)
    });
    agent::agent(&call.studio, input, &advice.text).await
}

pub async fn freeze(call: &Call<'_>, input: FreezeInput) -> Result<Reply<Frozen>> {
    let Advice { principles, own, text } = call.advice(&input.slug, "", |_, text| Ok(text));
    let frozen = freezing::freeze(&call.studio, input, principles.split_at(own)).await?;
    Ok(frozen.adding(if principles.is_empty() { &text } else { "" }))
}

/// A design may be written with the harness's own tools alone.
pub async fn check_written(call: &Call<'_>, files: ToolFiles) -> Result<Reply<turns::Advice>> {
    let mut reply = turns::check_written(&call.studio, files).await?;
    let untold: String = reply.value.slugs.iter().map(|slug| call.untold_principles(slug)).collect();
    reply.value.advice = Some(reply.value.advice.unwrap_or_default() + &untold).filter(|advice| !advice.is_empty());
    Ok(reply)
}
