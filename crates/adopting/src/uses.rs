//! Each use of a colour on a drawn page.

use crate::grounds::{Grounds, is_page, stops_of};
use layout::{Layout, Role};
use protocol::NodeId;
use styles::Colour;

/// Weights are in letters of text. A button counts for so many, and a long text or a large fill for no more than so many.
const WEIGHT_OF_A_BUTTON: f64 = 40.0;
const WEIGHT_OF_AN_ICON: f64 = 4.0;
const MAX_WEIGHT: f64 = 80.0;
/// A fill counts for one letter with each so many pixels of its side.
const PIXELS_OF_A_LETTER: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Painted {
    Page,
    Card,
    Button,
    /// Any other area.
    Fill,
    Text,
    Line,
}

#[derive(Clone, Debug)]
pub struct ColourUse {
    pub colour: Colour,
    pub painted: Painted,
    /// What it lies on.
    pub ground: Colour,
    pub weight: f64,
    /// What its author calls it, such as a variable or a class. It may be empty.
    pub name: String,
}

pub fn is_icon(layout: &Layout, node: NodeId) -> bool {
    matches!(layout.tag(node), "svg" | "i") && layout.is_icon(node)
}

/// The colours of its letters or of its icon.
pub fn inks_of(layout: &Layout, node: NodeId) -> Vec<Colour> {
    let (style, text) = (layout.style(node), layout.node(node).text.as_ref());
    if layout.node(node).generated.is_some() || (text.is_none() && !is_icon(layout, node)) {
        return vec![];
    }
    let filled = layout.lineage(node).map(|outer| layout.style(outer)).find(|outer| outer.background_fills_text);
    let own = match text.and_then(|text| text.colour.as_deref()) {
        Some(placeholder) => Colour::parse(placeholder),
        None if matches!(layout.tag(node), "text" | "tspan") => style.fill.colour(),
        None => style.colour,
    };
    match own {
        Some(own) if own.alpha > 0.0 => vec![own],
        _ => filled.and_then(|style| style.gradient.clone()).unwrap_or_default(),
    }
}

pub fn uses_of(layout: &Layout, grounds: &Grounds) -> Vec<(NodeId, ColourUse)> {
    let mut uses = Vec::new();
    for node in layout.ids().filter(|node| layout.is_visible(*node) || is_page(layout, *node)) {
        let (style, behind) = (layout.style(node), grounds.behind(layout, node).colour);
        let mut add = |colour: Colour, painted, ground, weight| {
            if colour.alpha > 0.0 {
                uses.push((node, ColourUse { colour, painted, ground, weight, name: String::new() }));
            }
        };
        let by_size = (layout.rect(node).area().sqrt() / PIXELS_OF_A_LETTER).min(MAX_WEIGHT);
        let (painted, weight) = if is_page(layout, node) {
            (Painted::Page, MAX_WEIGHT)
        } else if layout.has_role(node, Role::Button) {
            (Painted::Button, WEIGHT_OF_A_BUTTON)
        } else if layout.is_card(node) && !layout.is_control(node) {
            (Painted::Card, by_size)
        } else {
            (Painted::Fill, by_size)
        };
        add(style.background, painted, behind, weight);
        for (position, stop) in stops_of(layout, node).iter().enumerate() {
            add(*stop, painted, behind, weight / (position + 1) as f64);
        }
        let letters = layout.node(node).text.as_ref().map_or(WEIGHT_OF_AN_ICON, |text| f64::from(text.length));
        for ink in inks_of(layout, node) {
            add(ink, Painted::Text, grounds.at(node).colour, letters.min(MAX_WEIGHT));
        }
        if let Some(shape) = &layout.node(node).shape {
            for mark in style.fill.colour().into_iter().chain(Colour::parse(&shape.stroke)) {
                add(mark, Painted::Fill, behind, 1.0);
            }
        }
        for (colour, is_drawn) in style.border_colour.all().into_iter().zip(style.drawn_borders()) {
            if let Some(colour) = colour
                && is_drawn
            {
                add(colour, Painted::Line, behind, 1.0);
            }
        }
    }
    uses
}
