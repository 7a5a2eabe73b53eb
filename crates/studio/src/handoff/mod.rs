//! What leaves the studio: zips, exports and the frozen handoff, and checking a build against it.

pub mod accepting;
pub(crate) mod archive;
mod components;
pub mod export_file;
pub(crate) mod folder;
pub mod freezing;
pub(crate) mod offline;
pub mod pdf;
pub(crate) mod selection;
pub mod sharing;
pub(crate) mod single_file;
pub mod site;
mod site_changes;
mod theme_changes;
pub mod verifying;
