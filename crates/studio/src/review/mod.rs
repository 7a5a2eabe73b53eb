//! Screenshots, the audit and the verdict of a vision model.

pub mod measuring;
pub(crate) mod rendering;
pub(crate) mod screenshots;
pub mod seeing;
pub mod verdict;
pub(crate) mod vision;
