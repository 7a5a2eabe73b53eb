//! What the files say, and what happens when they run.

mod broken_reference;
mod missing_font;
mod missing_icon;
mod missing_link;
mod mockup_rules;
mod off_token_color;
mod script_error;
mod secret;
mod spacing_grid;

use crate::rule::Rule;

pub(super) const RULES: &[Rule] = &[
    secret::RULE,
    script_error::RULE,
    broken_reference::RULE,
    missing_font::RULE,
    missing_icon::RULE,
    missing_link::RULE,
    mockup_rules::RULE,
    off_token_color::RULE,
    spacing_grid::RULE,
];
