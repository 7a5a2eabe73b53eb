//! The handoff's list of components: each variant that the pages draw, with its measurements.

use layout::{Layout, Role, Sources};
use ports::{excerpt, markdown::plain};
use protocol::NodeId;
use std::collections::BTreeMap;

/// Of one component. A page with more has no system, and the rest would not help.
const MAX_VARIANTS: usize = 24;
const MAX_EXAMPLE: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Component {
    Button,
    Field,
    Tag,
    Avatar,
    Card,
    HeaderCell,
    Cell,
    Heading,
}

struct Variant {
    /// Its row in the table, from the height on.
    measurements: String,
    classes: String,
    example: String,
    source: String,
    count: usize,
}

#[derive(Default)]
pub(crate) struct Components(BTreeMap<Component, Vec<Variant>>);

impl Component {
    fn of(layout: &Layout, node: NodeId) -> Option<Self> {
        let is_ticked = matches!(layout.node(node).attribute("type"), Some("checkbox" | "radio" | "range"));
        let by_role = [
            (Role::Button, Self::Button),
            (Role::Field, Self::Field),
            (Role::Avatar, Self::Avatar),
            (Role::Pill, Self::Tag),
            (Role::Card, Self::Card),
            (Role::Cell, if layout.tag(node) == "th" { Self::HeaderCell } else { Self::Cell }),
            (Role::Heading, Self::Heading),
        ];
        let found = by_role.into_iter().find(|(role, _)| !is_ticked && layout.has_role(node, *role));
        found.map(|(_, component)| component)
    }

    fn title(self) -> &'static str {
        match self {
            Self::Button => "Buttons",
            Self::Field => "Fields",
            Self::Tag => "Tags",
            Self::Avatar => "Avatars",
            Self::Card => "Cards",
            Self::HeaderCell => "Table headers",
            Self::Cell => "Table cells",
            Self::Heading => "Headings",
        }
    }

    /// The others are as high as what they hold.
    fn has_own_height(self) -> bool {
        !matches!(self, Self::Card | Self::Heading)
    }
}

/// As CSS would write them.
fn sides([top, right, bottom, left]: [f64; 4]) -> String {
    let shortest: &[f64] = match (top == bottom, right == left) {
        (true, true) if top == right => &[top],
        (true, true) => &[top, right],
        _ => &[top, right, bottom, left],
    };
    Vec::from_iter(shortest.iter().map(|length| ((length * 10.0).round() / 10.0).to_string())).join(" ")
}

fn measurements(layout: &Layout, node: NodeId, component: Component) -> String {
    let (style, rect) = (layout.style(node), layout.rect(node));
    let none = || "none".to_owned();
    let is_round = style.corners[0] * 2.0 >= rect.w.min(rect.h);
    let fill = layout.background(node);
    let border = (0..4)
        .find(|side| style.drawn_borders()[*side])
        .and_then(|side| Some(format!("{} {}", sides(style.border.all()), style.border_colour.all()[side]?.hex())));
    let colour = style.colour.map_or_else(none, |colour| colour.hex());
    let cells = [
        if component.has_own_height() { rect.h.round().to_string() } else { "auto".into() },
        sides(style.padding.all()),
        if is_round { "full".into() } else { sides(style.corners) },
        if fill.alpha > 0.0 { fill.hex() } else { none() },
        border.unwrap_or_else(none),
        format!("{} / {} / {colour}", layout.font_size(node), style.font_weight),
    ];
    cells.join(" | ")
}

impl Components {
    pub fn add(&mut self, layout: &Layout, sources: &Sources) {
        for node in layout.shown() {
            let Some(component) = Component::of(layout, node) else { continue };
            let (measurements, variants) =
                (measurements(layout, node, component), self.0.entry(component).or_default());
            if let Some(known) = variants.iter_mut().find(|known| known.measurements == measurements) {
                known.count += 1;
                continue;
            }
            let words = layout.subtree(node).find_map(|inner| Some(layout.node(inner).text.as_ref()?.words.as_str()));
            let example = words.or(layout.node(node).attribute("aria-label")).unwrap_or_default();
            let classes = layout.classes(node).take(3).map(|class| format!(".{class}"));
            variants.push(Variant {
                measurements,
                classes: plain(&format!("{}{}", layout.tag(node), classes.collect::<String>())),
                example: plain(&excerpt(example, MAX_EXAMPLE)),
                source: plain(&sources.of_node(layout, node).to_string()),
                count: 1,
            });
        }
    }

    /// Nothing if no page has any.
    pub fn into_markdown(self) -> Option<String> {
        let mut sections = String::new();
        for (component, mut variants) in self.0 {
            variants.sort_by_key(|variant| std::cmp::Reverse(variant.count));
            sections += &format!("\n## {}\n\n", component.title());
            sections += "| Variant | Example | Height | Padding | Radius | Fill | Border | Text size / weight / colour | First at |\n";
            sections += "|---|---|---|---|---|---|---|---|---|\n";
            for Variant { measurements, classes, example, source, .. } in variants.iter().take(MAX_VARIANTS) {
                sections += &format!("| {classes} | {example} | {measurements} | {source} |\n");
            }
            if variants.len() > MAX_VARIANTS {
                sections += &format!("\n{} rarer variants are not listed.\n", variants.len() - MAX_VARIANTS);
            }
        }
        let introduction = "Each variant that the pages draw on the design's main device, the commonest first. Lengths are in pixels. Give these values to your library's own components.";
        (!sections.is_empty()).then(|| format!("# Components\n\n{introduction}\n{sections}"))
    }
}
