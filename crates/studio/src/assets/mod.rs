//! A design's images, fonts and icons.

pub(crate) mod catalogue;
pub(crate) mod download;
pub(crate) mod fonts;
pub mod icons;
pub mod localize;
pub mod operations;
pub(crate) mod outside;
