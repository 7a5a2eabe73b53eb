//! Screenshots, the audit and the verdict of a vision model.

pub mod auditing;
pub(crate) mod coverage;
pub mod fixing;
pub(crate) mod judging;
pub mod measuring;
pub mod outline;
pub(crate) mod rendering;
pub(crate) mod screenshots;
pub mod seeing;
pub mod verdict;
pub(crate) mod vision;
