//! Designs: where they live, how they change, and how they are shown.

mod archive;
mod assets;
mod captures;
mod collection;
mod config;
mod design;
mod download;
mod export;
mod fonts;
mod freeze;
mod gate;
mod handoff;
mod identity;
mod implementation;
mod look;
mod manifests;
mod measuring;
mod media;
mod moments;
pub mod operations;
mod outside;
mod pages;
mod records;
mod rendering;
mod scaffold;
mod shelf;
mod slug;
mod trash;
mod usage;
mod version;
mod vision;

pub use measuring::{PageReadings, Survey, Topic};
pub use moments::{Act, Fate, Moment, Revision};
pub use shelf::{LEGACY_FOLDER, WORKSPACE_FOLDER};
pub use slug::Slug;

use history::ScanCache;
use ports::{AbsPath, Browser, Caller, Files, Harness, Model, Network, Ports};
use serde::Deserialize;
use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    rc::Rc,
};

/// How to work in the studio. It is part of the tool's description, since some presets take no prompt sections.
pub const RULES: &str = include_str!("help/rules.md");

/// Fixed for the life of a process.
#[derive(Deserialize)]
pub struct Places {
    /// `$DSH_HOME/atelier`.
    pub home: AbsPath,
    /// Where the harness was started, and so where the original kept its data.
    pub launch: AbsPath,
    /// The plugin's built files.
    pub package: AbsPath,
}

pub struct Studio {
    ports: Ports,
    places: Places,
    scans: RefCell<HashMap<AbsPath, Rc<ScanCache>>>,
    /// The shelves that are already in the registry and being watched.
    visited: RefCell<HashSet<AbsPath>>,
    /// What the design agent has done so far, by the folder of each design that it is at work on.
    errands: RefCell<HashMap<AbsPath, Vec<String>>>,
}

impl Studio {
    pub fn new(ports: Ports, places: Places) -> Self {
        Self { ports, places, scans: RefCell::default(), visited: RefCell::default(), errands: RefCell::default() }
    }
}

/// One call of an operation.
pub struct Call<'a> {
    pub studio: &'a Studio,
    pub caller: &'a Caller,
    pub harness: &'a dyn Harness,
    pub network: &'a dyn Network,
    pub browser: &'a dyn Browser,
    pub model: &'a dyn Model,
    /// An uploaded file, which travels beside the arguments.
    pub payload: RefCell<Option<Vec<u8>>>,
}

impl<'a> Call<'a> {
    pub fn ports(&self) -> &'a Ports {
        &self.studio.ports
    }

    fn files(&self) -> &'a dyn Files {
        &*self.studio.ports.files
    }

    pub fn places(&self) -> &'a Places {
        &self.studio.places
    }
}
