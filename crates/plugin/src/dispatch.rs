//! Finds the operation that a call means, and decides whether it may run.

use crate::{Need, OPERATIONS, Offer, Operation, STUDIO_TOOL};
use ports::{Actor, Adapter, Caller, Result, bail, error, excerpt, quote};
use serde_json::{Map, Value};
use workspace::{Effect, Scope, Slug};

fn reaches(offer: Offer, caller: &Caller) -> bool {
    match offer {
        Offer::Command(_) => caller.adapter == Adapter::Command,
        Offer::Mcp(_) => caller.adapter == Adapter::Mcp,
        Offer::Host => caller.actor == Actor::System,
        Offer::Action | Offer::Tool | Offer::DesignAgent => caller.adapter == Adapter::Harness,
        Offer::Studio => caller.adapter == Adapter::Harness && caller.actor == Actor::Person,
    }
}

pub(crate) fn names_of(offer: Offer) -> String {
    let offered = OPERATIONS.iter().filter(|operation| operation.is_offered(offer));
    offered.map(|operation| operation.name).collect::<Vec<_>>().join(", ")
}

pub(crate) fn find(caller: &Caller, name: &str, arguments: &str) -> Result<(&'static Operation, Map<String, Value>)> {
    let arguments = serde_json::from_str(arguments)
        .map_err(|cause| error!(InvalidArgument, "dispatch-arguments-not-json", cause))?;
    let Value::Object(mut arguments) = arguments else { bail!(InvalidArgument, "dispatch-arguments-must-object") };
    let operation =
        if name == STUDIO_TOOL { action(&arguments.remove("action").unwrap_or_default())? } else { named(name)? };
    let is_allowed = operation.offers.iter().any(|offer| reaches(*offer, caller))
        && !(caller.remote && operation.needs(Need::ThisMachine));
    if !is_allowed && caller.remote {
        bail!(Forbidden, "dispatch-not-available-another-machine", name = operation.name);
    }
    if !is_allowed {
        bail!(Forbidden, "dispatch-not-available-caller", name = operation.name);
    }
    if let Some(slug) = &caller.confined_to {
        let given = arguments.insert("slug".into(), slug.as_str().into());
        if !operation.is_offered(Offer::DesignAgent)
            || given.is_some_and(|given| given != slug.as_str() && !given.is_null() && given != "")
        {
            bail!(Forbidden, "dispatch-design-agent-works-only", slug, actions = names_of(Offer::DesignAgent));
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
    let mut actions = OPERATIONS.iter().filter(|operation| operation.is_offered(Offer::Action));
    actions.find(|operation| name == operation.name).ok_or_else(|| {
        let known = names_of(Offer::Action);
        match name.as_str() {
            Some(name) => error!(UnknownAction, "dispatch-unknown-action", name = excerpt(name, 60), known),
            None => error!(InvalidArgument, "dispatch-action-must-one-these", known),
        }
    })
}
