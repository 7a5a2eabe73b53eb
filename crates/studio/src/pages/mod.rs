//! A design's pages.

pub(crate) mod catalogue;
pub mod creating;
pub mod design_page;
pub mod found;
pub mod links;
pub mod operations;
pub mod states;
