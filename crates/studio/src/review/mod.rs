//! Screenshots, the audit and the verdict of a vision model, for a design or the user's app.

pub mod auditing;
pub(crate) mod coverage;
pub mod fixing;
pub mod fixing_page;
pub mod outline;
pub mod readings;
mod renderer;
pub mod screenshots;
pub mod site;
pub mod verdict;
pub mod view;
pub(crate) mod vision;
