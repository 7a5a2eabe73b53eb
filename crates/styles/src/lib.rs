//! Colours, tokens and style sheets.

mod colour;
mod sheet;

pub use colour::Colour;
pub use sheet::{Declaration, Literal, Rule, Sheet, literals};
