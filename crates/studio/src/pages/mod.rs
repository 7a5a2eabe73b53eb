//! A design's pages.

pub(crate) mod catalogue;
pub mod operations;
pub mod states;
