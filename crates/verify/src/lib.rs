//! Compares a build with its design, by what a person would see.
//!
//! Each page becomes a list of drawn parts, so its markup does not count. The build is then given the
//! design's data ([`SubstituteData`]), so its data does not count either. What still differs is a real difference.

mod compare;
mod drawn_otherwise;
mod frames;
mod gap;
mod geometry;
mod icons;
mod interactions;
mod label_marks;
mod lists;
mod marks;
mod own_data;
mod page;
mod pairing;
mod part;
mod perception;
mod picture;
mod properties;
mod reading;
mod regions;
mod report;
mod score;
mod sizes;
mod substitution;
mod unpaired;

pub use compare::{Options, compare};
pub use interactions::Interactions;
pub use page::DrawnPage;
pub use picture::{Picture, difference_image};
pub use report::{BuiltAt, Difference, Kind, Likeness, Report};
pub use score::score;
pub use substitution::SubstituteData;
