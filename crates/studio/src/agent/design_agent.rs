//! The design agent: a second agent with a chat of its own, whose only tool is this one, on one design.

use super::{direct_edits, turns::summarise};
use crate::{
    Call, Named,
    designs::scaffold::BRIEF,
    review::{verdict::image_url, vision::attach_all},
    settings::config::read_config,
};
use history::Author;
use ports::{
    Actor, Code, DesignAgentRun, DesignPath, Message, Nothing, Reply, Result, bail, bullets, excerpt,
    markdown::{data, fenced},
    message,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use workspace::{Design, Record, Slug, Step};

const MAX_MESSAGE: usize = 50_000;
/// Room for the most pins, each with the longest note.
const MAX_DETAILS: usize = 1_000_000;
const MAX_IMAGES: usize = 4;
const KEPT_ENTRIES: usize = 300;
const REMEMBERED: usize = 8;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Entry {
    /// `operator`, `coding-agent`, `design-agent`, `activity`, `stopped` or `error`.
    role: String,
    text: Message,
    /// An error again, as its id. `text` is stored in English, as the original's format has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    message: Option<serde_json::Value>,
    #[serde(default)]
    at: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    images: Option<usize>,
    /// What the turn changed, for undoing it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    step: Option<Step>,
    /// On a request: the id of the run that it started.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    run: Option<String>,
}

/// Read as salvage, so that a damaged chat keeps the entries that are whole.
fn read_chat(design: &Design<'_>) -> Result<Vec<Entry>> {
    Ok(history::salvage(&design.read_record(Record::Chat)?.unwrap_or_default()))
}

fn chat_entry(design: &Design<'_>, role: &str, text: Message) -> Entry {
    Entry {
        role: role.into(),
        message: matches!(text, Message::Known { .. }).then(|| ports::Form::Ids.apply(|| json!(text))),
        text,
        at: design.scope.ports().clock.timestamp().to_string(),
        images: None,
        step: None,
        run: None,
    }
}

/// What stands for the reply to a request whose run ended with its process. Call it only while no run is at work.
fn missing_reply(design: &Design<'_>, entries: &[Entry]) -> Result<Option<Entry>> {
    let Some(run) = entries.last().and_then(|request| request.run.as_ref()) else { return Ok(None) };
    let step = design.index()?.step_of(run).or(design.variant_step_of(run)?);
    Ok(Some(Entry { step, ..chat_entry(design, "error", message!("design-agent-interrupted")) }))
}

fn add_to_chat(design: &Design<'_>, new: impl IntoIterator<Item = Entry>) -> Result<()> {
    let _lock = design.lock()?;
    let mut entries = read_chat(design)?;
    entries.extend(new);
    entries.drain(..entries.len().saturating_sub(KEPT_ENTRIES));
    design
        .files()
        .publish_json(&design.record_file(Record::Chat)?, &json!({ "slug": design.slug, "entries": entries }))?;
    design.announce_change();
    Ok(())
}

fn run_prompt(call: &Call<'_>, design: &Design<'_>, message: &str, guidance: &str, can_see: bool) -> Result<String> {
    let contents = design.current()?;
    let chat = read_chat(design)?;
    let said: Vec<_> = chat.iter().filter(|entry| entry.role != "activity").collect();
    let earlier = said[said.len().saturating_sub(REMEMBERED)..]
        .iter()
        .map(|entry| data(&json!({ &entry.role: excerpt(&entry.text.to_string(), 600) })));
    let brief = contents.text(&DesignPath::known(BRIEF)).unwrap_or_default();
    Ok(format!(
        "You are the design agent for the mockup {slug}. Your only tool is design_studio, with slug {slug}: read a file before you change it, \
        change it with edit, and check the result with {check}. Whatever the tool's guides say, you have only these \
        actions: {actions}. Reply in a few sentences.{guidance}\n\n\
        Files:{}\n\nThe start of its brief:\n{}\n\nEarlier in this chat:{}\n\n{edits}The request:\n{message}",
        bullets(contents.paths.iter().map(ToString::to_string), 60),
        fenced("markdown", &brief.chars().take(1500).collect::<String>()),
        bullets(earlier, REMEMBERED),
        slug = design.slug,
        actions = (call.design_agent_actions)(),
        edits = direct_edits::since_any_agent(design)?,
        check = if can_see {
            "snapshot and audit"
        } else {
            "outline and audit; you cannot see images, so never say that you saw the page"
        },
    ))
}

#[derive(Deserialize, JsonSchema)]
pub struct AgentInput {
    pub slug: Slug,
    pub message: String,
    #[serde(default)]
    images: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Replied {
    reply: String,
    /// Absent when nothing changed.
    step: Option<Step>,
}

/// A message that a button of the studio has prepared.
#[derive(Deserialize, JsonSchema)]
pub struct DetailedInput {
    #[serde(flatten)]
    pub shown: AgentInput,
    /// The agent gets them with the message, and the chat does not show them.
    pub details: String,
}

/// `guidance` is added to its instructions.
pub async fn agent(
    call: &Call<'_>,
    DetailedInput { shown: AgentInput { slug, message, images }, details }: DetailedInput,
    guidance: &str,
) -> Result<Reply<Replied>> {
    if message.trim().is_empty()
        || message.chars().count() > MAX_MESSAGE
        || details.chars().count() > MAX_DETAILS
        || images.len() > MAX_IMAGES
    {
        bail!(InvalidArgument, "design-agent-message-characters-most-images");
    }
    let design = call.design(&slug)?;
    let sees = call.model.vision_support().await?.supported;
    if !sees && !images.is_empty() {
        bail!(Unavailable, "design-agent-conversation-model-takes-no");
    }
    let attachments =
        attach_all(call, &images.iter().map(|image| image_url(&design, image)).collect::<Result<Vec<_>>>()?).await?;
    let request = if details.is_empty() { message.clone() } else { format!("{message}\n\nIts details:\n{details}") };
    let run = DesignAgentRun {
        id: call.ports().clock.unique_id(),
        turn: call.caller.turn,
        workspace: design.root.path.parent().unwrap_or(design.folder.clone()),
        root: design.root.path.clone(),
        shelf: design.root.key(),
        slug: slug.to_string(),
        preset: read_config(call)?.agent_preset,
        request: Author::kept_request(&message),
        prompt: run_prompt(call, &design, &request, guidance, sees)?,
        attachments,
    };
    if call.model.activity(&run.shelf, &run.slug).await?.1 {
        bail!(Busy, "design-agent-busy", slug);
    }
    let role = if call.caller.actor == Actor::Person { "operator" } else { "coding-agent" };
    let request = Entry {
        images: Some(images.len()).filter(|count| *count > 0),
        run: Some(run.id.clone()),
        ..chat_entry(&design, role, Message::Verbatim(message.clone()))
    };
    add_to_chat(&design, missing_reply(&design, &read_chat(&design)?)?.into_iter().chain([request]))?;

    let outcome = call.model.run(&run).await;
    let (activity, _) = call.model.activity(&run.shelf, &run.slug).await?;

    // What it did before a failure or a stop is a version too.
    let design = call.design(&slug)?;
    let locked = design.lock()?;
    let step = summarise(&design, &locked.join_run(&run.id)?, &run.id)?.and_then(|summary| summary.step);
    let step = step.or(design.variant_step_of(&run.id)?);
    let last = match &outcome {
        Ok(reply) => chat_entry(&design, "design-agent", Message::Verbatim(reply.clone())),
        Err(error) => {
            chat_entry(&design, if error.code == Code::Cancelled { "stopped" } else { "error" }, error.message.clone())
        }
    };
    let did = (!activity.is_empty()).then(|| chat_entry(&design, "activity", Message::Verbatim(activity.join("\n"))));
    add_to_chat(&design, did.into_iter().chain([Entry { step: step.clone(), ..last }]))?;
    let reply = outcome?;
    Ok(Reply::new(format!("design agent: {reply}"), Replied { reply, step }))
}

#[derive(Serialize, JsonSchema)]
pub struct Chat {
    entries: Vec<Entry>,
    /// Present while it is at work.
    activity: Option<Vec<String>>,
}

pub async fn history(call: &Call<'_>, Named { slug }: Named) -> Result<Reply<Chat>> {
    let design = call.design(&slug)?;
    let (activity, is_running) = call.model.activity(&design.root.key(), slug.as_str()).await?;
    let mut entries = read_chat(&design)?;
    // A run of this process leaves its activity behind, and its reply is about to be written.
    if !is_running && activity.is_empty() {
        entries.extend(missing_reply(&design, &entries)?);
    }
    for entry in &mut entries {
        if let Some(message) = entry.message.take().and_then(|stored| Message::deserialize(stored).ok()) {
            entry.text = message;
        }
    }
    let lines = entries[entries.len().saturating_sub(20)..]
        .iter()
        .map(|entry| format!("{}: {}", entry.role, excerpt(&entry.text.to_string(), 300)));
    let text = format!("The design agent's chat has {} entries.{}", entries.len(), bullets(lines, 20));
    Ok(Reply::new(text, Chat { entries, activity: is_running.then_some(activity) }))
}

pub async fn stop(call: &Call<'_>, Named { slug }: Named) -> Result<Reply<Nothing>> {
    call.model.stop(&call.design(&slug)?.root.key(), slug.as_str());
    Ok(Reply::value(Nothing {}))
}
