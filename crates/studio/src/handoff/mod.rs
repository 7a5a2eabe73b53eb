//! What leaves the studio: zips, exports and the frozen handoff, and checking a build against it.

pub(crate) mod archive;
pub(crate) mod folder;
pub mod freezing;
pub(crate) mod implementation;
pub mod sharing;
pub(crate) mod single_file;
pub mod verifying;
