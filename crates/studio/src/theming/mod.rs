//! A design's look: styles, brands and tokens.

pub(crate) mod adoption;
pub(crate) mod brand;
pub mod brands;
pub(crate) mod collection;
pub mod fitting;
pub(crate) mod font_files;
pub(crate) mod illegible;
pub(crate) mod import_record;
pub(crate) mod legibility;
mod logos;
pub(crate) mod palette;
pub mod restyling;
pub mod style_gallery;
pub(crate) mod theme;
pub mod token_export;
pub mod token_import;
pub mod token_panel;
pub mod touring;
