//! The live preview, and what a person does in it.

pub mod operations;
pub mod requests;
pub mod text;
