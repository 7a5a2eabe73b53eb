//! Makes a design, or its tokens, of the user's real app.

pub(crate) mod copying;
pub(crate) mod drawn_tokens;
pub(crate) mod phone_screen;
pub mod sign_in;
pub(crate) mod tokens;
