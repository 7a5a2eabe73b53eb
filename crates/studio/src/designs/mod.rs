//! Making, listing and deleting designs, and reading and writing their files.

pub mod files;
pub mod library;
pub mod listing;
pub(crate) mod manifests;
pub mod operations;
pub(crate) mod scaffold;
pub(crate) mod starters;
pub(crate) mod usage;
