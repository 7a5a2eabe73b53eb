//! The operation table, and the WebAssembly boundary in front of it.

#[cfg(target_arch = "wasm32")]
pub mod boundary;
mod context;
#[cfg(not(target_arch = "wasm32"))]
pub mod manifest;
mod operation;
mod table;

pub use context::{Atelier, CallPorts, Context};
pub use operation::{Access, Effect, Operation, Outcome};
pub use table::OPERATIONS;

use ports::{Actor, Result, bail, error, excerpt};
use serde_json::Value;
use workspace::Slug;

pub const STUDIO_TOOL: &str = "design_studio";

/// All that the design agent may do.
const CONFINED_ACTIONS: &[&str] = &[
    "help",
    "read",
    "write",
    "edit",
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

/// `name` is an operation, or a tool whose arguments name one as their `action`.
pub async fn dispatch(call: &Context<'_>, name: &str, arguments: &str) -> Result<Outcome> {
    let mut arguments: Value = serde_json::from_str(arguments)
        .map_err(|cause| error!(InvalidArgument, "The arguments are not JSON: {cause}."))?;
    if !arguments.is_object() {
        bail!(InvalidArgument, "The arguments must be an object.");
    }
    let operation = if name == STUDIO_TOOL { action(&arguments["action"])? } else { named(name)? };
    let is_allowed = match operation.access {
        Access::Action | Access::Tool => true,
        Access::LocalAction => !call.caller.remote,
        Access::Studio => call.caller.actor == Actor::Person,
        Access::LocalStudio => call.caller.actor == Actor::Person && !call.caller.remote,
        Access::Host => call.caller.actor == Actor::System,
    };
    if !is_allowed {
        let who = if call.caller.remote { "from another machine" } else { "to this caller" };
        bail!(Forbidden, "{} is not available {who}.", operation.name);
    }
    if let Some(slug) = &call.caller.confined_to {
        if !CONFINED_ACTIONS.contains(&operation.name) || arguments.get("slug").is_some_and(|given| given != slug) {
            bail!(Forbidden, "The design agent works only on {slug}, with: {}.", CONFINED_ACTIONS.join(", "));
        }
        arguments["slug"] = slug.as_str().into();
        studio::agent::design_agent::note_activity(
            &call.taste.studio,
            &Slug::parse(slug)?,
            operation.name,
            &arguments,
        )?;
    }
    (operation.run)(call, arguments).await
}

fn named(name: &str) -> Result<&'static Operation> {
    OPERATIONS
        .iter()
        .find(|operation| operation.name == name)
        .ok_or_else(|| error!(UnknownAction, "unknown operation: {:?}.", excerpt(name, 60)))
}

fn action(name: &Value) -> Result<&'static Operation> {
    let actions = || OPERATIONS.iter().filter(|operation| operation.access.is_action());
    actions().find(|operation| name == operation.name).ok_or_else(|| {
        let known = actions().map(|operation| operation.name).collect::<Vec<_>>().join(", ");
        match name.as_str() {
            Some(name) => error!(UnknownAction, "unknown action: {}. The actions are: {known}.", excerpt(name, 60)),
            None => error!(InvalidArgument, "action must be one of these strings: {known}."),
        }
    })
}
