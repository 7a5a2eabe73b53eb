//! A page as the browser has laid it out. Rectangles are from the top left corner of the page, not of the viewport.

use crate::{NodeId, NodeRange, Rect};
use serde::{Deserialize, Serialize};

pub const MAX_MEASURED_ELEMENTS: usize = 50_000;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Measured {
    pub viewport: Rect,
    /// All that can be scrolled to.
    pub page: Rect,
    /// The elements that are laid out, in document order. The probe stops just past the limit.
    pub nodes: Vec<Node>,
    pub looks: Vec<Look>,
    /// The modal dialog that is open.
    pub modal: Option<NodeId>,
    /// Its drawings have more marks, or longer strokes, than the probe follows.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_unmeasured_shapes: bool,
    /// The page starts at the right, and all its places are given as in a mirror. So a rule need not know the direction.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_mirrored: bool,
    /// The families of its `@font-face` rules that have loaded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub loaded_fonts: Vec<String>,
    /// The names that it asked Lucide for, and that Lucide does not have.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unknown_icons: Vec<String>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Node {
    pub parent: Option<NodeId>,
    /// Its source attribute. An element that a script made has none.
    pub source: Option<u32>,
    /// Where a script made it, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made_at: Option<crate::ScriptSpan>,
    pub tag: String,
    /// Its place among its parent's children of this tag, from 1.
    pub nth: u32,
    /// Only those that say what it is or does.
    pub attributes: Vec<(String, String)>,
    pub rect: Rect,
    pub look: usize,
    pub text: Option<Text>,
    /// Whether a control or an image has a name for a screen reader.
    pub is_named: bool,
    /// A `::before` or `::after` paints a layer.
    pub has_painted_pseudo: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_closed_shadow_tree: bool,
    /// A modal dialog or `inert` has put it out of use, or it is disabled.
    pub is_inactive: bool,
    /// What it was animating when the page loaded.
    pub motion: Option<Motion>,
    /// An image's own width over its height.
    pub natural_ratio: Option<f64>,
    pub shape: Option<Shape>,
    /// No other element has its id, whether that one is laid out or not.
    pub has_unique_id: bool,
    /// The element whose shadow tree it is part of. Its `parent` is what it is drawn in, which may be a slot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host: Option<NodeId>,
    /// Present if it is no element, but something that its parent draws.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub generated: Option<Generated>,
    /// It is a canvas, and all the text on it is among its children.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_read_chart: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Generated {
    /// Its tag is `::before` or `::after`.
    Pseudo,
    /// A text on a canvas. It is described as the `text` of an SVG would be.
    ChartLabel,
}

/// A mark of a drawing, such as a bar or a line. The parts of an icon are left out.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Shape {
    pub fill_opacity: f32,
    pub stroke: String,
    /// As it is drawn.
    pub stroke_width: f64,
    /// How much wider than high the SVG draws it.
    pub stretch: f64,
    /// Its stroke as straight pieces, unless it is a rectangle, a circle or an ellipse.
    pub segments: Vec<[Point; 2]>,
}

pub type Point = (f64, f64);

/// A style rule, for the browser to say which elements it applies to.
#[derive(Debug, Serialize, schemars::JsonSchema)]
pub struct RuleQuery {
    pub selector: String,
    pub media: Vec<String>,
    pub supports: Vec<String>,
}

/// The text directly inside an element, or a field's value or placeholder.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Text {
    /// Its first 200 characters.
    pub words: String,
    /// The text between its child elements, unless `words` is all of it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub runs: Vec<String>,
    /// In Latin letters; a Chinese character counts as two.
    pub length: u32,
    pub lines: Vec<Rect>,
    /// The family that it is drawn in, which is the first of its stack that has its letters.
    #[serde(default)]
    pub font: Option<String>,
    /// A placeholder's own colour.
    pub colour: Option<String>,
    /// How much an SVG enlarges it.
    pub scale: Option<f64>,
    /// How much wider than high an SVG draws it.
    pub stretch: Option<f64>,
    /// An SVG draws a stroke around its letters.
    pub has_halo: bool,
    /// A run of it goes on to another line.
    pub is_broken: bool,
    /// For a field's text, whose lines are not known: the width that it needs.
    pub needs: Option<f64>,
    /// The element that a click on it would hit, if that is not its own.
    pub beneath: Option<NodeId>,
    /// The first few of its words that a line ends in the middle of, each with the signs that cling to it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub broken_words: Vec<String>,
    /// For a label on a canvas: the colour that the canvas has around it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ground: Option<String>,
    /// For a label on a canvas: something else is drawn at its edge, and may go through it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_touched: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Motion {
    pub name: String,
    /// Absent when it never ends.
    pub millis: Option<f64>,
    pub properties: Vec<String>,
}

macro_rules! look {
    ($($field:ident = $property:literal,)*) => {
        /// Computed styles. Elements that look alike share one.
        #[derive(Clone, Debug, Default, Serialize, Deserialize)]
        pub struct Look {
            $(pub $field: String,)*
            /// As the style sets them, before layout: `auto`, a length or a percentage.
            pub set_width: String,
            pub set_height: String,
            pub set_margin: String,
        }

        impl Look {
            pub const PROPERTIES: &[&str] = &[$($property,)*];

            /// Asks for each of [`Self::PROPERTIES`] in order, and then for `width`, `height` and `margin`.
            pub fn read(mut value_of: impl FnMut(&str) -> String) -> Self {
                let mut look = Self { $($field: value_of($property),)* set_width: value_of("width"), set_height: value_of("height"), set_margin: value_of("margin") };
                // `background: none, white` has two layers, and still no picture.
                if look.background_image.split(", ").all(|layer| layer == "none") {
                    look.background_image = "none".into();
                }
                look
            }
        }
    };
}

look! {
    display = "display",
    position = "position",
    visibility = "visibility",
    opacity = "opacity",
    overflow_x = "overflow-x",
    overflow_y = "overflow-y",
    clip = "clip",
    clip_path = "clip-path",
    transform = "transform",
    filter = "filter",
    backdrop_filter = "backdrop-filter",
    blend = "mix-blend-mode",
    color = "-webkit-text-fill-color",
    fill = "fill",
    color_scheme = "color-scheme",
    background_color = "background-color",
    background_image = "background-image",
    background_clip = "background-clip",
    border_color = "border-color",
    border_width = "border-width",
    radius = "border-radius",
    shadow = "box-shadow",
    padding = "padding",
    gap = "gap",
    font_family = "font-family",
    font_size = "font-size",
    font_weight = "font-weight",
    text_shadow = "text-shadow",
    text_overflow = "text-overflow",
    line_clamp = "-webkit-line-clamp",
    cursor = "cursor",
    margin = "margin",
    min_width = "min-width",
    flex_flow = "flex-flow",
    z_index = "z-index",
    translate = "translate",
    rotate = "rotate",
    object_fit = "object-fit",
    text_align = "text-align",
    white_space = "white-space",
    writing_mode = "writing-mode",
    border_style = "border-style",
    font_style = "font-style",
    line_height = "line-height",
    letter_spacing = "letter-spacing",
    text_transform = "text-transform",
    text_decoration = "text-decoration-line",
}

impl Measured {
    pub fn ids(&self) -> NodeRange {
        NodeRange::first(self.nodes.len())
    }

    pub fn elements(&self) -> impl DoubleEndedIterator<Item = (NodeId, &Node)> {
        self.ids().zip(&self.nodes)
    }

    /// A page can make up an id that it does not have.
    pub fn has_node(&self, node: NodeId) -> bool {
        self.ids().contains(&node)
    }

    /// Turns every place around, from left to right.
    pub fn mirror(&mut self) {
        let width = self.page.w;
        self.is_mirrored = !self.is_mirrored;
        self.viewport = self.viewport.mirrored_in(width);
        for node in &mut self.nodes {
            for rect in node.text.iter_mut().flat_map(|text| &mut text.lines).chain([&mut node.rect]) {
                *rect = rect.mirrored_in(width);
            }
            for (x, _) in node.shape.iter_mut().flat_map(|shape| &mut shape.segments).flatten() {
                *x = width - *x;
            }
        }
    }

    /// Where one of its places is in a picture of the page.
    pub fn in_picture(&self, rect: Rect) -> Rect {
        if self.is_mirrored { rect.mirrored_in(self.page.w) } else { rect }
    }

    /// The `body`, or the root of a page that has none.
    pub fn body(&self) -> NodeId {
        self.ids().take(2).next_back().unwrap_or(NodeId::ROOT)
    }
}

impl Node {
    /// The node from which it inherits by the page's own sheets. They do not style a chart's label, or a shadow tree.
    pub fn cascade_parent(&self) -> Option<NodeId> {
        if self.is_chart_label() || self.host.is_some() { None } else { self.parent }
    }

    pub fn is_chart_label(&self) -> bool {
        self.generated == Some(Generated::ChartLabel)
    }

    /// A `::before` or `::after` without words.
    pub fn is_ornament(&self) -> bool {
        self.generated == Some(Generated::Pseudo) && self.text.is_none()
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.attribute(name).is_some()
    }
}

/// Marks an element whose words [`DomEdit::Words`] has replaced.
pub const SUBSTITUTED_ATTRIBUTE: &str = "data-atelier-redressed";

/// A change to an open page, by the nodes of its last measurement. It reaches no file.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum DomEdit {
    Words {
        node: NodeId,
        runs: Vec<String>,
    },
    Size {
        node: NodeId,
        width: Option<f64>,
        height: Option<f64>,
    },
    /// Puts `copies`, which are among `rows`, in their place.
    Rows {
        rows: Vec<NodeId>,
        copies: Vec<NodeId>,
    },
}

/// A script's error, or a file that it asked for in vain.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub file: String,
    pub line: Option<u32>,
    /// What was thrown or, for a reference, its URL.
    pub message: String,
    #[serde(default, rename = "isReference")]
    pub is_reference: bool,
}

#[test]
fn a_mirrored_page_knows_where_each_place_is_in_its_picture() {
    let page = Rect { x: 0.0, y: 0.0, w: 580.0, h: 900.0 };
    let rects: Vec<_> =
        (-3..9).map(f64::from).map(|step| Rect { x: step * 70.5, y: step, w: 120.0, h: 20.0 }).collect();
    let nodes = rects.iter().map(|&rect| Node { rect, ..Node::default() }).collect();
    let mut measured = Measured { viewport: Rect { x: 190.0, w: 390.0, ..page }, page, nodes, ..Measured::default() };
    measured.mirror();
    assert_eq!(measured.viewport.x, 0.0);
    assert_eq!(Vec::from_iter(measured.nodes.iter().map(|node| measured.in_picture(node.rect))), rects);
}
