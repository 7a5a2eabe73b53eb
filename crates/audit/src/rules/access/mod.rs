//! Whether everyone can read and use the page.

mod contrast;
mod control_name;
mod fake_control;
pub(crate) mod focus_visible;
mod image_alt;
mod reduced_motion;
mod small_text;
mod tap_target;

use crate::rule::Rule;

pub(super) const RULES: &[Rule] = &[
    contrast::RULE,
    control_name::RULE,
    fake_control::RULE,
    focus_visible::RULE,
    image_alt::RULE,
    tap_target::RULE,
    small_text::RULE,
    reduced_motion::RULE,
];
