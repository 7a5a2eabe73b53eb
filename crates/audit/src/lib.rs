//! Judges a captured page. The probe collects; each rule in `rules/` decides.

mod audit;
mod backdrop;
mod breaches;
mod checking;
mod comparing;
#[cfg(test)]
mod example;
mod fault;
mod finding;
mod fix;
mod grouping;
mod identity;
mod interactions;
mod judging;
mod metrics;
mod needs;
mod options;
mod pixels;
mod place;
mod remedy;
mod renaming;
mod rule;
mod rules;
mod samples;
mod scopes;
mod severity;
mod summary;
#[cfg(test)]
mod tests;
mod tolerances;
mod unmeasured;
mod view;
mod waivers;
mod widths;
mod withheld;

pub use audit::Audit;
pub use breaches::{Breach, breaches};
pub use checking::{Judgement, Offender, Status, judge};
pub use comparing::{Comparison, ElementKey, ElementKeys, KnownHarm, OldHarm};
pub use finding::{Finding, Showing};
pub use fix::Fix;
pub use identity::place_id;
pub use metrics::{Metrics, Readout, Tally};
pub use needs::Needs;
pub use options::Options;
pub use pixels::Pixels;
pub use place::Place;
pub use remedy::{NewColour, NewStyles, Remedy, spacing};
pub use rule::{AppliesTo, Group, Reads, Rule};
pub use samples::rule_of;
pub use severity::Severity;
pub use summary::summary;
pub use tolerances::{Tolerance, Tolerances, Unit};
pub use unmeasured::Unmeasured;
pub use waivers::Waived;
pub use widths::{QueryLimits, Sample, Sweep, tell_widths};
