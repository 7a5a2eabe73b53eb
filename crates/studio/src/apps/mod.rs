//! Makes a design, or its tokens, of the user's real app.

pub(crate) mod copying;
pub(crate) mod drawn_tokens;
mod other_pages;
pub(crate) mod phone_screen;
mod shell;
pub mod sign_in;
