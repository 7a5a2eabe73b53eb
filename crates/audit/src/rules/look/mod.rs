//! Notes on type, and on the habits that make a page look generated.

mod emoji_icon;
mod flat_type;
mod glow;
mod gradient_text;
mod icon_cards;
mod line_length;
mod nested_cards;
mod placeholder_text;
mod side_stripe;
mod type_scale;
mod violet_gradient;

use crate::rule::Rule;

pub(super) const RULES: &[Rule] = &[
    placeholder_text::RULE,
    emoji_icon::RULE,
    violet_gradient::RULE,
    gradient_text::RULE,
    glow::RULE,
    side_stripe::RULE,
    nested_cards::RULE,
    icon_cards::RULE,
    flat_type::RULE,
    line_length::RULE,
    type_scale::RULE,
];
