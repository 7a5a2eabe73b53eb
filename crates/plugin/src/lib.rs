//! The operation table, and the WebAssembly boundary in front of it.

mod arguments;
#[cfg(target_arch = "wasm32")]
pub mod boundary;
mod context;
mod dispatch;
#[cfg(not(target_arch = "wasm32"))]
pub mod manifest;
mod operation;
mod table;
mod undeclared_browser;

pub use context::{Atelier, CallPorts, Context};
pub use operation::{Lane, Need, Offer, Operation, Outcome};
pub use table::OPERATIONS;

pub use workspace::Effect;

pub const STUDIO_TOOL: &str = "design_studio";
