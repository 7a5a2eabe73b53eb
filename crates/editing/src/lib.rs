//! Works out where a change to an element's style belongs in the source.
//!
//! It only plans. A plan is tried in a browser, and is kept only if it gives what was asked for.

mod dark;
pub mod declarations;
mod inspection;
mod plan;
mod request;
mod scripted;
mod subject;
mod tailwind;
mod verdict;

pub use dark::DarkOnly;
pub use inspection::{Inspection, WinningRule};
pub use plan::{Plan, respelled};
pub use request::{Reach, Styles};
pub use subject::{Subject, rule_queries};
pub use tailwind::utility_for;
pub use verdict::{companions, judge};
