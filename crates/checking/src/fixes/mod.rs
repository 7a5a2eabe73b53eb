//! Tries fixes on the open page, and keeps those that do no harm.
//!
//! A [`stage::Stage`] is one page in one state and scheme. The [`bench::Bench`] has all that an edit can reach, and
//! tests edits on them. A [`search::Search`] chooses what to test. The [`Fixer`] repeats it between whole audits.

mod bench;
mod chosen;
mod effect;
mod fixer;
mod outcome;
mod problem;
mod search;
mod singles;
mod site;
mod stage;
mod survey;
mod testing;

pub use fixer::Fixer;
pub use outcome::{FixOutcome, LeftFinding, TriedFix};
pub(crate) use singles::offer_fixes;
pub use site::Site;
