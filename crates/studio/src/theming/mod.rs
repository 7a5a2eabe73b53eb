//! A design's look: styles, brands and tokens.

pub(crate) mod brand;
pub mod brands;
pub(crate) mod collection;
pub(crate) mod palette;
pub mod restyling;
pub(crate) mod theme;
pub mod token_files;
pub mod token_panel;
