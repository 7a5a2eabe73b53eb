//! The agents that work on a design: a conversation's turns, and the design agent.

pub mod conversation;
pub mod design_agent;
pub mod direct_edits;
pub mod guard;
pub(crate) mod shared_regions;
pub mod turns;
