//! Finds edits that could end a fault, writes them as the page's author would, and judges what they do.
//!
//! It is a pure function of measurements and sources. `checking` tries the edits in a browser.

mod candidate;
mod edit;
mod harm;
mod movement;
mod pair;
mod peers;
mod remedies;
mod scopes;
mod spelling;
mod tags;
mod view;
mod writing;

pub use candidate::{Candidate, Choice, choices};
pub use edit::{RuleEdit, SourceEdit, SourceTag};
pub use harm::{Intent, find_harm};
pub use movement::Movement;
pub use pair::Pair;
pub use peers::peers_of;
pub use scopes::{Scopes, WidthRange};
pub use tags::Tags;
pub use view::View;
pub use writing::{ChangedFiles, added_sheet, apply};
