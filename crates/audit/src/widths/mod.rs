//! A page across the widths of the window: where to look, and how far each fault reaches.

mod merging;
mod queries;
mod sample;
mod sweep;
mod traces;
mod wording;

pub(crate) use merging::merge_across_widths;
pub use queries::QueryLimits;
pub use sample::Sample;
pub use sweep::Sweep;
pub use wording::tell_widths;
