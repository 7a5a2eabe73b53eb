//! The operations of the command `dsh-atelier`, and of its MCP server.
//!
//! They take files, folders, designs and URLs, and change them only when asked to fix them. No result depends on the plugin's home.

pub mod auditing;
mod baseline_file;
mod config;
mod disk;
pub mod fixing;
pub mod looking;
mod loose_files;
mod output;
mod page_audit;
mod palate_checks;
pub mod principles;
mod site;
mod targets;
pub mod verifying;
