//! Preferences, and freeing space.

pub mod cleaning;
pub mod config;
mod importing;
pub mod operations;
