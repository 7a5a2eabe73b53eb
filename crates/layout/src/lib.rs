//! One model of a rendered page. The audit, the outline and `verify` all read it.

mod boxes;
mod cascade;
mod cause;
mod naming;
mod outline;
mod overlays;
mod paint;
mod repeats;
mod roles;
mod selectors;
mod shorthands;
mod sources;
mod style;
pub mod tailwind;
mod text;
mod tree;
mod utilities;

pub use boxes::are_level;
pub use cascade::{Cascade, StyleRule, Winner, is_inherited};
pub use cause::{StyleCause, mentions};
pub use naming::{is_plain_name, selector_end};
pub use outline::outline;
pub use paint::Bands;
pub use repeats::{MAX_DEPTH_COMPARED, MAX_ITEMS_COMPARED, SharedPart};
pub use roles::Role;
pub use selectors::{Specificity, specificity};
pub use shorthands::{longhands, sets};
pub use sources::{Source, SourceFile, Sources, Written};
pub use style::{
    BorderStyle, Display, FlexDirection, FlexWrap, Length, ObjectFit, Overflow, Paint, Position, Shadow, Sides, Style,
    TextAlign, TextTransform, Transform, WhiteSpace, split_outside_brackets,
};
pub use text::{Paragraph, TextFragment, is_wide_letter};
pub use tree::{Layout, is_more_than_hairline};
pub use utilities::{BOOTSTRAP_BREAKPOINTS, Utilities, tailwind_properties};
