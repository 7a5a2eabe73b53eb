//! A design's pages.

pub(crate) mod catalogue;
pub mod design_page;
pub mod found;
pub mod operations;
pub mod states;
