//! Imports and exports, through the crate's public functions.

mod design_tools;
mod libraries;
mod replacing;
mod stylesheets;
mod support;
