//! One model of a rendered page.

mod sources;
mod tree;

pub use sources::{Source, Sources, Written};
pub use tree::{Layout, pixels};
