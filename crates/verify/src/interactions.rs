//! How controls look under the pointer, and with the keyboard's focus.

use crate::{
    DrawnPage, Kind,
    compare::{Comparison, values},
    frames::{cast_shadows, frame_of},
    part::{PartId, Shape},
    perception,
};
use layout::Layout;
use ports::{Message, message};
use protocol::{Interaction, NodeId};
use std::collections::{HashMap, HashSet};
use styles::Colour;

/// A text is in a control if that is among this many elements: its own, and those around it.
const CONTROL_DEPTH: usize = 5;
const MAX_FOCUS_TRIED: usize = 40;
/// In OKLab: how far a colour has to move to count as a change, and how far two changed ones may be apart.
const MIN_CHANGE: f32 = 0.02;
const MAX_DIFFERENCE: f32 = 0.1;
/// A text cannot be read below this contrast, if the design has at least this many times as much.
const MIN_CONTRAST: f64 = 2.5;
const CONTRAST_RATIO: f64 = 1.5;
/// Such a difference shows only for a moment, and so counts for this share.
const SHARE_OF_THE_TIME: f64 = 0.3;

/// What one side looks like in each interaction.
#[derive(Default)]
pub struct Interactions<'a> {
    /// With the page's styles for it in force everywhere. One for which the page has no styles is absent.
    pub forced: Vec<(Interaction, &'a Layout<'a>)>,
    /// Of [`DrawnPage::controls_to_focus`], those that look no different when they are focused.
    pub unmarked: Vec<NodeId>,
}

/// Of a text or an icon in a control.
#[derive(Clone, PartialEq)]
struct Look {
    ink: Colour,
    fill: Colour,
    border: Option<Colour>,
    /// Anything else that may answer the pointer.
    rest: String,
}

/// The same for an element in two measurements of one page, in one of which more may be laid out.
fn paths(layout: &Layout) -> Vec<String> {
    let mut paths = Vec::<String>::new();
    for node in layout.ids() {
        let parent = layout.node(node).parent.map_or("", |parent| &paths[parent]);
        paths.push(format!("{parent}/{}{}", layout.tag(node), layout.node(node).nth));
    }
    paths
}

fn is_focusable(layout: &Layout, node: NodeId) -> bool {
    let own = layout.node(node);
    let is_native =
        matches!(own.tag.as_str(), "button" | "input" | "select" | "textarea" | "summary") || own.has("href");
    !own.is_inactive && own.attribute("tabindex").map_or(is_native, |index| !index.starts_with('-'))
}

fn control_around(layout: &Layout, node: NodeId) -> Option<NodeId> {
    layout.lineage(node).take(CONTROL_DEPTH).find(|outer| layout.is_control(*outer) || is_focusable(layout, *outer))
}

fn look_of(layout: &Layout, node: NodeId) -> Look {
    let around: Vec<_> = layout.lineage(node).take(CONTROL_DEPTH).collect();
    let control = control_around(layout, node).unwrap_or(node);
    // A library may draw a field's frame on a box around it, or on an element beside it.
    let near = around
        .iter()
        .copied()
        .chain(layout.node(control).parent.into_iter().flat_map(|parent| layout.subtree(parent).take(12)));
    let rest = near.map(|other| {
        let look = layout.look(other);
        let shadows = cast_shadows(layout, other).len();
        format!(
            "{} {} {} {} {shadows} {} {} {}",
            look.text_decoration,
            look.filter,
            look.transform,
            look.opacity,
            look.shadow,
            look.border_color,
            look.background_image
        )
    });
    let fill = layout.facts[node].ground;
    Look {
        ink: layout.style(node).colour.unwrap_or(Colour::CLEAR).over(fill),
        fill,
        border: frame_of(layout, control)[0].map(|border| border.colour.over(fill)),
        rest: rest.collect(),
    }
}

impl Look {
    fn colours(&self) -> [(Message, Colour); 3] {
        [
            (message!("look-background"), self.fill),
            (message!("look-colour"), self.ink),
            (message!("look-border"), self.border.unwrap_or(self.fill)),
        ]
    }
}

impl DrawnPage<'_> {
    fn focusable_of(&self, part: PartId) -> Option<NodeId> {
        let mut around = self.layout.lineage(self.parts[part].node).take(CONTROL_DEPTH);
        around
            .find(|node| is_focusable(self.layout, *node))
            .filter(|_| matches!(self.parts[part].shape, Shape::Text | Shape::Icon))
    }

    /// One of each kind.
    pub fn controls_to_focus(&self) -> Vec<NodeId> {
        let mut kinds = HashSet::new();
        let controls = self.ids().skip(1).filter_map(|part| self.focusable_of(part));
        controls.filter(|node| kinds.insert(self.layout.kind(*node))).take(MAX_FOCUS_TRIED).collect()
    }

    /// Nothing for a control whose kind was not tried.
    fn shows_focus(&self, part: PartId, tried: &[NodeId], unmarked: &[NodeId]) -> Option<bool> {
        let kind = self.layout.kind(self.focusable_of(part)?);
        tried.iter().find(|node| self.layout.kind(**node) == kind).map(|node| !unmarked.contains(node))
    }
}

/// Gives the look of each node of a page in one interaction.
fn looks_in<'l>(
    page: &'l DrawnPage,
    side: &'l Interactions,
    interaction: Interaction,
) -> impl Fn(NodeId) -> Option<Look> + 'l {
    let forced = side.forced.iter().find(|(own, _)| *own == interaction).map_or(page.layout, |(_, layout)| layout);
    let plain = paths(page.layout);
    let nodes: HashMap<_, _> = paths(forced).into_iter().zip(forced.ids()).collect();
    move |node| Some(look_of(forced, *nodes.get(&plain[node])?))
}

/// `at_rest` and `changed` have the design's look, and then the build's.
fn difference(interaction: Interaction, at_rest: [Look; 2], [frozen, now]: [Look; 2]) -> Option<(Message, f64)> {
    let contrast = |look: &Look| look.ink.contrast_on(look.fill);
    let is_lost =
        contrast(&now) < MIN_CONTRAST && contrast(&now) * CONTRAST_RATIO < contrast(&frozen).min(contrast(&at_rest[1]));
    if is_lost {
        let on = |look: &Look| format!("{} / {}", look.ink.hex(), look.fill.hex());
        return Some((message!("differs-illegible", now = on(&now), frozen = on(&frozen)), 1.0));
    }
    let [frozen_before, before] = at_rest.each_ref().map(Look::colours);
    for (position, ((name, frozen_colour), (_, colour))) in frozen.colours().into_iter().zip(now.colours()).enumerate()
    {
        let design_changes = frozen_colour.distance(frozen_before[position].1) >= MIN_CHANGE;
        // A script may show the focus, which is tried by itself.
        if design_changes && interaction == Interaction::Hover && now == at_rest[1] {
            return Some((message!("differs-unchanged", property = name, frozen = frozen_colour.hex()), 0.3));
        }
        // What differs at rest is told there.
        let build_changes = colour.distance(before[position].1) >= MIN_CHANGE;
        let is_new = frozen_before[position].1.distance(before[position].1) < MAX_DIFFERENCE / 2.0;
        let visibility = perception::of_colour([frozen_colour, colour], MAX_DIFFERENCE);
        if design_changes && build_changes && is_new && visibility > 0.0 {
            return Some((values(&name, colour.hex(), frozen_colour.hex()), visibility));
        }
    }
    None
}

impl Comparison<'_> {
    pub fn interactions(&mut self, [ours, theirs]: &[Interactions; 2]) {
        let (design, build) = (self.design, self.build);
        let mut seen = HashSet::new();
        let is_in_control = |(own, built): &(PartId, PartId)| {
            let control = control_around(design.layout, design.parts[*own].node);
            let is_usable = !design.layout.node(design.parts[*own].node).is_inactive
                && !build.layout.node(build.parts[*built].node).is_inactive;
            matches!(design.parts[*own].shape, Shape::Text | Shape::Icon)
                && is_usable
                && control.is_some_and(|control| seen.insert(control))
        };
        let controls: Vec<_> = self.pairs.all().skip(1).filter(is_in_control).collect();
        for interaction in [Interaction::Hover, Interaction::Focus] {
            let (frozen_look, look) = (looks_in(design, ours, interaction), looks_in(build, theirs, interaction));
            for &(own, built) in &controls {
                let nodes = [design.parts[own].node, build.parts[built].node];
                let (Some(frozen), Some(now)) = (frozen_look(nodes[0]), look(nodes[1])) else { continue };
                let at_rest = [look_of(design.layout, nodes[0]), look_of(build.layout, nodes[1])];
                if let Some((detail, visibility)) = difference(interaction, at_rest, [frozen, now]) {
                    let detail = match interaction {
                        Interaction::Hover => message!("differs-on-hover", detail),
                        Interaction::Focus => message!("differs-on-focus", detail),
                    };
                    self.tell_apart(own, detail, visibility);
                }
            }
        }
        let tried = [design, build].map(DrawnPage::controls_to_focus);
        for (own, built) in controls {
            let shown = [
                design.shows_focus(own, &tried[0], &ours.unmarked),
                build.shows_focus(built, &tried[1], &theirs.unmarked),
            ];
            if shown == [Some(true), Some(false)] {
                self.tell_apart(own, message!("differs-no-focus"), 0.5);
            }
        }
    }

    /// In a line of its own, since the rest of a line is about the page at rest.
    fn tell_apart(&mut self, own: PartId, detail: Message, visibility: f64) {
        self.report
            .add(Kind::Style, detail.to_string(), self.side(own), detail)
            .showing(visibility * SHARE_OF_THE_TIME)
            .alone();
    }
}
