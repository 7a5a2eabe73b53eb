//! Making, listing and deleting designs, and reading and writing their files.

pub mod building;
pub mod files;
pub mod library;
pub mod listing;
pub(crate) mod manifests;
pub(crate) mod omissions;
pub mod operations;
pub(crate) mod problems;
pub mod reading;
pub(crate) mod scaffold;
pub(crate) mod starters;
pub(crate) mod usage;
