//! What a rule may compare a view with.

mod brief_widths;
mod comparison;
mod keys;
mod known_harm;

pub use comparison::Comparison;
pub(crate) use comparison::OtherWidth;
pub(crate) use keys::hash_of;
pub use keys::{ElementKey, ElementKeys};
pub use known_harm::{KnownHarm, OldHarm};
