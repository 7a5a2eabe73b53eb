//! The design agent: a second agent with a chat of its own, whose only tool is this one, on one design.

use crate::{
    Call, Named,
    designs::scaffold::BRIEF,
    review::{verdict::image_url, vision::attach_all},
    settings::config::read_config,
};
use history::{Author, Label};
use ports::{
    Actor, Code, DesignAgentRun, DesignPath, Nothing, Reply, Result, bail, bullets, excerpt,
    markdown::{data, fenced},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use workspace::{Design, Record, Slug, Step};

const MAX_MESSAGE: usize = 50_000;
const MAX_IMAGES: usize = 4;
const KEPT_ENTRIES: usize = 300;
const REMEMBERED: usize = 8;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Entry {
    /// `operator`, `coding-agent`, `design-agent`, `activity`, `stopped` or `error`.
    role: String,
    text: String,
    #[serde(default)]
    at: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    images: Option<usize>,
    /// What the turn changed, for undoing it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    step: Option<Step>,
}

/// Read as salvage, so that a damaged chat keeps the entries that are whole.
fn read_chat(design: &Design<'_>) -> Result<Vec<Entry>> {
    Ok(history::salvage(&design.read_record(Record::Chat)?.unwrap_or_default()))
}

fn chat_entry(design: &Design<'_>, role: &str, text: &str) -> Entry {
    Entry {
        role: role.into(),
        text: text.into(),
        at: design.scope.ports().clock.timestamp().to_string(),
        images: None,
        step: None,
    }
}

fn add_to_chat(design: &Design<'_>, new: impl IntoIterator<Item = Entry>) -> Result<()> {
    let _lock = design.hold("agent")?;
    let mut entries = read_chat(design)?;
    entries.extend(new);
    entries.drain(..entries.len().saturating_sub(KEPT_ENTRIES));
    design
        .files()
        .publish_json(&design.record_file(Record::Chat)?, &json!({ "slug": design.slug, "entries": entries }))?;
    design.announce_change();
    Ok(())
}

/// What the design agent has done so far, while it is at work here.
pub(crate) fn agent_activity(design: &Design<'_>) -> Option<Vec<String>> {
    design.scope.workspaces.errands.borrow().get(&design.folder).cloned()
}

fn run_prompt(design: &Design<'_>, message: &str, guidance: &str, can_see: bool) -> Result<String> {
    let contents = design.current()?;
    let chat = read_chat(design)?;
    let said: Vec<_> = chat.iter().filter(|entry| entry.role != "activity").collect();
    let earlier = said[said.len().saturating_sub(REMEMBERED)..]
        .iter()
        .map(|entry| data(&json!({ &entry.role: excerpt(&entry.text, 600) })));
    let brief = contents.text(&DesignPath::known(BRIEF)).unwrap_or_default();
    Ok(format!(
        "You are the design agent for the mockup {slug}. Your only tool is design_studio, with slug {slug}: read a file before you change it, \
        change it with edit, and check the result with {check}. Do not zip or freeze. Reply in a few sentences.{guidance}\n\n\
        Files:{}\n\nThe start of its brief:\n{}\n\nEarlier in this chat:{}\n\nThe request:\n{message}",
        bullets(contents.paths.iter().map(ToString::to_string), 60),
        fenced("markdown", &brief.chars().take(1500).collect::<String>()),
        bullets(earlier, REMEMBERED),
        slug = design.slug,
        check = if can_see {
            "snapshot and audit"
        } else {
            "audit; you cannot see images, so never say that you saw the page"
        },
    ))
}

/// Shows one of the design agent's calls in its chat.
pub fn note_activity(call: &Call<'_>, slug: &Slug, action: &str, arguments: &Value) -> Result<()> {
    let design = call.design(slug)?;
    let subject = ["path", "pageId", "device"].iter().find_map(|name| arguments[name].as_str()).unwrap_or_default();
    if let Some(activity) = call.scope.workspaces.errands.borrow_mut().get_mut(&design.folder) {
        activity.push(excerpt(&format!("{action} {subject}"), 120));
    }
    design.announce_change();
    Ok(())
}

#[derive(Deserialize, JsonSchema)]
pub struct Message {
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

/// `guidance` is added to its instructions.
pub async fn agent(
    call: &Call<'_>,
    Message { slug, message, images }: Message,
    guidance: &str,
) -> Result<Reply<Replied>> {
    if message.trim().is_empty() || message.chars().count() > MAX_MESSAGE || images.len() > MAX_IMAGES {
        bail!(InvalidArgument, "A message has 1 to 50,000 characters, and at most 4 images.");
    }
    let design = call.design(&slug)?;
    drop(design.gate("agent")?);
    let sees = call.model.sight().await?.supported;
    if !sees && !images.is_empty() {
        bail!(Unavailable, "The conversation's model takes no images. Describe them, or choose a model that does.");
    }
    let attachments =
        attach_all(call, &images.iter().map(|image| image_url(&design, image)).collect::<Result<Vec<_>>>()?).await?;
    let errand = DesignAgentRun {
        workspace: design.root.path.parent().unwrap_or(design.folder.clone()),
        shelf: design.root.key(),
        slug: slug.to_string(),
        preset: read_config(call)?.values["agentPreset"].as_str().unwrap_or_default().into(),
        request: excerpt(message.trim().lines().next().unwrap_or_default(), 80),
        prompt: run_prompt(&design, &message, guidance, sees)?,
        attachments,
    };
    let before = {
        let _gate = design.gate("agent")?;
        if agent_activity(&design).is_some() {
            bail!(Busy, "The design agent is still at work on {slug}. Wait for it, or stop it.");
        }
        let role = if call.caller.actor == Actor::Person { "operator" } else { "coding-agent" };
        add_to_chat(
            &design,
            [Entry { images: Some(images.len()).filter(|count| *count > 0), ..chat_entry(&design, role, &message) }],
        )?;
        design.history().record(Label::new("auto", Author::outside()))?.snapshot
    };

    call.scope.workspaces.errands.borrow_mut().insert(design.folder.clone(), vec![]);
    let outcome = call.model.run(&errand).await;
    let activity = call.scope.workspaces.errands.borrow_mut().remove(&design.folder).unwrap_or_default();

    // What it did before a failure or a stop is recorded too.
    let design = call.design(&slug)?;
    let _lock = design.hold("agent")?;
    let author = Author {
        by: Some(Actor::Agent),
        request: Some(excerpt(&message, 500)),
        preset: Some(errand.preset).filter(|preset| !preset.is_empty()),
        ..design.author()
    };
    let has_changed = design.history().scan()?.tree.id() != before.tree;
    let after = has_changed
        .then(|| design.history().record(Label::naming(&format!("agent: {}", errand.request), author)))
        .transpose()?;
    let step = after.map(|after| Step { before: before.id, after: after.snapshot.id });
    let last = match &outcome {
        Ok(reply) => chat_entry(&design, "design-agent", reply),
        Err(error) => {
            chat_entry(&design, if error.code == Code::Cancelled { "stopped" } else { "error" }, &error.message)
        }
    };
    let did = (!activity.is_empty()).then(|| chat_entry(&design, "activity", &activity.join("\n")));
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
    let entries = read_chat(&design)?;
    let lines = entries[entries.len().saturating_sub(20)..]
        .iter()
        .map(|entry| format!("{}: {}", entry.role, excerpt(&entry.text, 300)));
    let text = format!("The design agent's chat has {} entries.{}", entries.len(), bullets(lines, 20));
    Ok(Reply::new(text, Chat { entries, activity: agent_activity(&design) }))
}

pub async fn stop(call: &Call<'_>, Named { slug }: Named) -> Result<Reply<Nothing>> {
    call.model.stop(&call.design(&slug)?.root.key(), slug.as_str());
    Ok(Reply::value(Nothing {}))
}
