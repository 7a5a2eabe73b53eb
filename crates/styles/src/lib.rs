//! Colours, tokens, style sheets, the atlas of styles, and the file formats of design systems.

mod arithmetic;
pub mod atlas;
mod carrying;
mod cascade;
mod colour;
mod dark;
mod editing;
pub mod exchange;
mod font_stack;
mod palette;
pub mod roles;
mod sheet;
mod tokens;
mod value;

pub use arithmetic::evaluate;
pub use carrying::fitted;
pub use colour::Colour;
pub use dark::dark_of;
pub use editing::{without_tokens, write_tokens};
pub use font_stack::{font_families, is_system_font, quoted_font_stack};
pub use palette::following_accent;
pub use sheet::{Declaration, Literal, Rule, Sheet, literals};
pub use tokens::{Modes, Tokens};
pub use value::{check_value, fetches, length};
