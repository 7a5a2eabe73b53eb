//! What a draft leaves to the browser, and a look has to set: fields, dialogs, and the corners and outlines of cards.
//!
//! A control loses its native shape to any value from a sheet, even its own. So these rules name tokens that do not
//! exist until the first look, and until then they revert to the browser's value.

use crate::{
    drawn::{Measures, is_button, is_card},
    grounds::Grounds,
    selectors::selector_for,
};
use layout::Layout;
use protocol::NodeId;
use std::collections::HashSet;
use styles::{Colour, Tokens};

/// Each token, its value, and the token with which a look brings it.
const TOKENS: [(&str, &str, &str); 11] = [
    ("--default-fill", "var(--panel)", "--bg"),
    ("--default-text", "var(--text)", "--bg"),
    ("--default-border", "var(--border-width) solid var(--border)", "--bg"),
    ("--default-inset", "calc(-1 * var(--border-width))", "--bg"),
    ("--default-mark", "color-mix(in srgb, var(--accent) 25%, transparent)", "--bg"),
    ("--default-radius-control", "var(--radius-control)", "--bg"),
    ("--default-radius", "var(--radius)", "--radius"),
    ("--default-shadow", "var(--shadow)", "--shadow"),
    ("--default-accent", "var(--accent)", "--accent"),
    ("--default-font", "var(--font-body)", "--font-body"),
    ("--default-font-mono", "var(--font-mono)", "--font-mono"),
];

/// A property and its token, without the start that all these tokens have.
type Setting = (&'static str, &'static str);

const FIELDS: &str =
    "select, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file], [type=image])";
const FILL: Setting = ("background-color", "fill");
const TEXT: Setting = ("color", "text");
const BORDER: Setting = ("border", "border");
const FONT: Setting = ("font-family", "font");
const CORNERS_OF_A_CONTROL: Setting = ("border-radius", "radius-control");
const CORNERS_OF_A_CARD: Setting = ("border-radius", "radius");
/// The tags of which a page has to name one, the selector, and what it sets.
const RULES: [(&str, &str, &[Setting]); 6] = [
    ("button", "button", &[FILL, TEXT, BORDER, FONT]),
    ("input select textarea", FIELDS, &[FILL, TEXT, BORDER, FONT, CORNERS_OF_A_CONTROL]),
    ("input progress", "input, progress", &[("accent-color", "accent")]),
    ("dialog popover", "dialog, [popover]", &[FILL, TEXT, BORDER, CORNERS_OF_A_CARD]),
    ("mark", "mark", &[("background-color", "mark"), TEXT]),
    ("pre code kbd samp", "pre, code, kbd, samp", &[("font-family", "font-mono")]),
];
const MAX_RULES_FOR_BOXES: usize = 24;
const MAX_CLASSES_OF_A_HINT: usize = 3;
/// In OKLab. A card whose fill is further from the page's stands out by that.
const MAX_DISTANCE_OF_A_PANEL: f32 = 0.12;

/// Those of the tokens that come with `changed`, and that the design has a rule for.
pub fn defaults_for(changed: &Tokens, is_used: impl Fn(&str) -> bool) -> Tokens {
    let wanted = TOKENS.into_iter().filter(|(name, _, cause)| changed.has(cause) && is_used(name));
    wanted.map(|(name, value, _)| (name, value)).collect()
}

fn rule(selector: &str, settings: &[Setting]) -> String {
    let set = settings.iter().map(|(property, token)| format!("{property}: var(--default-{token}, revert); "));
    format!("{selector} {{ {}}}", set.collect::<String>())
}

/// `words` are those of the page's markup and scripts, so an element that is made later counts too.
pub fn rules_for_elements(words: &HashSet<&str>) -> Vec<String> {
    let wanted = RULES.iter().filter(|(tags, ..)| tags.split(' ').any(|tag| words.contains(tag)));
    wanted.map(|(_, selector, settings)| rule(selector, settings)).collect()
}

/// What the page's boxes are compared with.
struct Surroundings {
    page: Colour,
    /// Among round buttons, a square one is a segment or a tab.
    has_square_buttons: bool,
    /// Among round cards, it is a cell of a grid.
    has_square_cards: bool,
}

/// What a card or a button lacks of those things that a look gives one.
fn lacks_of(layout: &Layout, node: NodeId, surroundings: &Surroundings) -> Vec<Setting> {
    let Surroundings { page, has_square_buttons, has_square_cards } = *surroundings;
    let (style, mut lacks) = (layout.style(node), Vec::new());
    let is_square = style.corners == [0.0; 4];
    if has_square_buttons && is_square && is_button(layout, node) {
        lacks.push(CORNERS_OF_A_CONTROL);
    }
    if !is_card(layout, node) {
        return lacks;
    }
    if has_square_cards && is_square {
        lacks.push(CORNERS_OF_A_CARD);
    }
    if layout.lineage(node).skip(1).any(|outer| is_card(layout, outer)) {
        return lacks;
    }
    if style.shadows.is_empty() {
        lacks.push(("box-shadow", "shadow"));
    }
    // Under a look whose panels have the page's colour, nothing else would show where it ends. An outline takes no room.
    let is_panel = !style.has_background_image && style.background.over(page).distance(page) <= MAX_DISTANCE_OF_A_PANEL;
    if is_panel && style.drawn_borders() == [false; 4] {
        lacks.extend([("outline", "border"), ("outline-offset", "inset")]);
    }
    lacks
}

pub fn rules_for_boxes(layout: &Layout) -> Vec<String> {
    let measures = Measures::of(&[layout]);
    let surroundings = Surroundings {
        page: Grounds::of(layout).page,
        has_square_buttons: measures.control_radius == Some(0.0),
        has_square_cards: measures.card_radius == Some(0.0),
    };
    let lacking = |node| lacks_of(layout, node, &surroundings);
    let drawn = |node| {
        let style = layout.style(node);
        (style.background, style.corners, style.drawn_borders(), style.shadows.is_empty())
    };
    let (mut rules, mut covered) = (Vec::new(), HashSet::new());
    for node in layout.ids() {
        let lacks = lacking(node);
        if lacks.is_empty() || rules.len() >= MAX_RULES_FOR_BOXES {
            continue;
        }
        let classes: Vec<_> = layout.classes(node).collect();
        if covered.contains(&(layout.tag(node), classes.clone())) {
            continue;
        }
        let alike = |other| !layout.is_visible(other) || lacking(other) == lacks || drawn(other) == drawn(node);
        let hint = classes[..classes.len().min(MAX_CLASSES_OF_A_HINT)].join(" ");
        let selector = selector_for(layout, [node; 2], &hint, &alike);
        if selector.is_some() {
            covered.insert((layout.tag(node), classes));
        }
        let own = rule(&selector.unwrap_or_else(|| layout.short_selector(node)), &lacks);
        if !rules.contains(&own) && !own.contains('<') {
            rules.push(own);
        }
    }
    rules
}
