//! What the agent, the studio's UI and the host can ask for. The `plugin` crate lists them.
//!
//! A doc comment on an input's field is sent to the model with every request, so it is short.

pub mod agent;
pub mod assets;
pub mod cleaning;
pub mod conversation;
pub mod designs;
pub mod files;
pub mod freezing;
pub mod guard;
pub mod help;
pub mod icons;
pub mod identities;
pub mod library;
pub mod listing;
pub mod localize;
pub mod pages;
pub mod preview;
pub mod requests;
pub mod restyling;
pub mod review;
pub mod seeing;
pub mod settings;
pub mod sharing;
pub mod snapshots;
pub mod text;
pub mod token_files;
pub mod token_panel;
pub mod turns;
pub mod verifying;

use crate::Slug;
use ports::{Nothing, bullets};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Named {
    /// Design name: a-z, 0-9, hyphens
    pub slug: Slug,
}
