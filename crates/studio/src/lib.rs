//! The studio, with a folder for each feature. The `plugin` crate lists their operations.
//!
//! A doc comment on an input's field is sent to the model with every request, so it is short.

pub mod agent;
mod approval;
pub mod apps;
pub mod assets;
pub mod comments;
pub mod designs;
pub mod handoff;
pub mod help;
pub mod pages;
pub mod preview;
pub mod review;
pub mod settings;
pub mod theming;
pub mod variants;
pub mod versions;

use ports::{AbsPath, Browser, Caller, Files, Harness, Model, Network, Ports, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use workspace::{Design, Places, Scope, Slug};

/// How to work in the studio. It is part of the tool's description, since some presets take no prompt sections.
pub const RULES: &str = include_str!("help/rules.md");

/// One call of an operation.
pub struct Call<'a> {
    pub scope: Scope<'a>,
    pub caller: &'a Caller,
    pub harness: &'a dyn Harness,
    pub network: &'a dyn Network,
    pub browser: &'a dyn Browser,
    pub model: &'a dyn Model,
    /// An uploaded file, which travels beside the arguments.
    pub payload: RefCell<Option<Vec<u8>>>,
    /// The names of the actions that the table offers to the design agent.
    pub design_agent_actions: fn() -> String,
}

impl<'a> Call<'a> {
    pub fn design(&self, slug: &Slug) -> Result<Design<'_>> {
        self.scope.design(slug)
    }

    pub fn ports(&self) -> &'a Ports {
        self.scope.ports()
    }

    pub fn files(&self) -> &'a dyn Files {
        self.scope.files()
    }

    /// The folder of the libraries that a bundle names.
    fn libraries(&self) -> AbsPath {
        self.places().package.join("libraries")
    }

    /// One of the plugin's own built files.
    fn packaged_text(&self, name: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.files().read(&self.places().package.join(name))?).into_owned())
    }

    pub fn places(&self) -> &'a Places {
        self.scope.places()
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Named {
    /// a-z, 0-9, hyphens
    pub slug: Slug,
}
