//! The plain types that the core, the preview shell and the probe exchange.
//!
//! The probe shares its page with a mockup's scripts, so whatever comes from it is data that a
//! mockup could have forged.

mod bundle;
mod capture;
mod check;
mod device;
mod editing;
mod element;
mod makers;
mod measure;
mod message;
mod node_id;
mod patch;
mod rect;
mod state;
mod step;
mod stress;
mod viewport;

pub use bundle::{Bundle, BundledFile, Fault, FramedPage, Part, Problem, Role, Script};
pub use capture::{Capture, Interaction, Photograph, Redirect};
pub use check::{Check, Metric, Op, Readings, Scope, Summary};
pub use device::{Device, Scheme};
pub use editing::{Matched, MatchedElement, TagChange, Trial, Tried, TriedValue};
pub use element::{Ancestor, Anchor, Picked, TextAddress, TextTarget};
pub use makers::{MakerCall, Makers, MarkupLiteral, ScriptSpan};
pub use measure::{
    DomEdit, Failure, Generated, Look, MAX_MEASURED_ELEMENTS, Measured, Motion, Node, Point, RuleQuery,
    SUBSTITUTED_ATTRIBUTE, Shape, Text,
};
pub use message::{Command, Gesture, Memory, Pin, PinLook, PinPlace, Report, Scroll};
pub use node_id::{NodeId, NodeRange};
pub use patch::{PagePatch, TagPatch};
pub use rect::Rect;
pub use state::PageState;
pub use step::{FILLED_ATTRIBUTE, Step};
pub use stress::Stress;
pub use viewport::Viewport;

/// On every element of a previewed page: its position among the start tags of the source.
pub const SOURCE_ATTRIBUTE: &str = "data-atelier";
