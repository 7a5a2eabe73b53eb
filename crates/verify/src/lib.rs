//! Compares a build with its design, by what a person would see.
//!
//! Each page becomes a list of drawn [`parts`], so its markup does not count. The build is then given the
//! design's data ([`Redress`]), so its data does not count either. What still differs is a real difference.

mod compare;
mod data;
mod gap;
mod geometry;
mod lists;
mod looks;
mod marks;
mod own_data;
mod pairing;
mod parts;
mod picture;
mod regions;
mod report;
mod unpaired;

pub use compare::compare;
pub use data::Redress;
pub use parts::Scene;
pub use picture::{Picture, difference_image};
pub use report::{Difference, Kind, Likeness, Report};
