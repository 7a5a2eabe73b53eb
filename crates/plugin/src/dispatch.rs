//! Finds the operation that a call means, and decides whether it may run.

use crate::{Access, OPERATIONS, Operation, STUDIO_TOOL};
use ports::{Actor, Caller, Result, bail, error, excerpt, quote};
use serde_json::{Map, Value};
use workspace::{Effect, Scope, Slug};

/// All that the design agent may do.
const CONFINED_ACTIONS: &[&str] = &[
    "help",
    "read",
    "write",
    "edit",
    "element_style",
    "variant_create",
    "variant_list",
    "snapshot",
    "audit",
    "review",
    "history",
    "snapshot_diff",
    "page_list",
    "page_create",
    "page_rename",
    "page_delete",
    "asset_list",
    "asset_upload",
    "asset_delete",
    "asset_icons",
    "style_list",
    "style_apply",
];

pub(crate) fn find(caller: &Caller, name: &str, arguments: &str) -> Result<(&'static Operation, Map<String, Value>)> {
    let arguments = serde_json::from_str(arguments)
        .map_err(|cause| error!(InvalidArgument, "dispatch-arguments-not-json", cause))?;
    let Value::Object(mut arguments) = arguments else { bail!(InvalidArgument, "dispatch-arguments-must-object") };
    let operation =
        if name == STUDIO_TOOL { action(&arguments.remove("action").unwrap_or_default())? } else { named(name)? };
    let is_allowed = match operation.access {
        Access::Action | Access::Tool => true,
        Access::LocalAction => !caller.remote,
        Access::Studio => caller.actor == Actor::Person,
        Access::LocalStudio => caller.actor == Actor::Person && !caller.remote,
        Access::Host => caller.actor == Actor::System,
    };
    if !is_allowed && caller.remote {
        bail!(Forbidden, "dispatch-not-available-another-machine", name = operation.name);
    }
    if !is_allowed {
        bail!(Forbidden, "dispatch-not-available-caller", name = operation.name);
    }
    if let Some(slug) = &caller.confined_to {
        let given = arguments.insert("slug".into(), slug.as_str().into());
        if !CONFINED_ACTIONS.contains(&operation.name)
            || given.is_some_and(|given| given != slug.as_str() && !given.is_null() && given != "")
        {
            bail!(Forbidden, "dispatch-design-agent-works-only", slug, actions = CONFINED_ACTIONS.join(", "));
        }
    }
    Ok((operation, arguments))
}

/// Refuses a change to a frozen design before anything is asked or fetched for it. The gate checks again, under the lock.
pub(crate) async fn admit(scope: &Scope<'_>, arguments: &Map<String, Value>) -> Result<()> {
    let slug = arguments.get("slug").and_then(Value::as_str).and_then(|slug| Slug::parse(slug).ok());
    // The operation itself explains a slug that is missing or wrong.
    if let Some(slug) = slug.filter(|_| scope.effect == Effect::Changes) {
        let design = scope.design(&slug)?;
        design.ensure_changeable()?;
        design.wait_until_free().await?;
    }
    Ok(())
}

fn named(name: &str) -> Result<&'static Operation> {
    OPERATIONS
        .iter()
        .find(|operation| operation.name == name)
        .ok_or_else(|| error!(UnknownAction, "dispatch-unknown-operation", name = quote(name, 60)))
}

fn action(name: &Value) -> Result<&'static Operation> {
    let actions = || OPERATIONS.iter().filter(|operation| operation.access.is_action());
    actions().find(|operation| name == operation.name).ok_or_else(|| {
        let known = actions().map(|operation| operation.name).collect::<Vec<_>>().join(", ");
        match name.as_str() {
            Some(name) => error!(UnknownAction, "dispatch-unknown-action", name = excerpt(name, 60), known),
            None => error!(InvalidArgument, "dispatch-action-must-one-these", known),
        }
    })
}
