//! Preferences, and freeing space.

pub mod cleaning;
pub mod config;
pub mod operations;
