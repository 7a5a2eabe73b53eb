//! The live preview, and what a person does in it.

pub mod markup;
mod offered_tokens;
pub mod operations;
pub mod requests;
pub mod styling;
pub mod text;
pub mod unsent_pins;
