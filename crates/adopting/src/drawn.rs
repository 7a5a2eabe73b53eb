//! The look that drawn pages have: their roles, corners, fonts and shadows.

use crate::{
    Roles,
    grounds::Grounds,
    uses::{ColourUse, Painted, uses_of},
};
use layout::{Layout, Role};
use protocol::NodeId;
use styles::{Colour, Tokens};

/// In pixels. A corner of this size or more makes a pill.
pub const PILL: f64 = 99.0;
const MAX_OTHER_COLOURS: usize = 12;
/// In OKLab: how far a drawn colour may be from a token's, and still be that.
const MAX_DISTANCE_OF_A_PAGE: f32 = 0.04;
const MAX_DISTANCE_OF_AN_ACCENT: f32 = 0.02;

#[derive(Default)]
pub struct Measures {
    pub card_radius: Option<f64>,
    pub control_radius: Option<f64>,
    pub card_padding: Option<f64>,
    pub card_shadow: Option<String>,
    pub body_font: Option<String>,
    pub heading_font: Option<String>,
    pub text_size: Option<f64>,
}

pub struct DrawnLook {
    pub roles: Roles,
    pub(crate) measures: Measures,
    uses: Vec<ColourUse>,
}

/// Of equals, the first.
pub fn commonest<T: PartialEq>(values: impl IntoIterator<Item = (T, f64)>) -> Option<T> {
    let mut totals = Vec::<(T, f64)>::new();
    for (value, weight) in values {
        match totals.iter_mut().find(|(known, _)| *known == value) {
            Some((_, total)) => *total += weight,
            None => totals.push((value, weight)),
        }
    }
    totals.into_iter().rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(value, _)| value)
}

pub fn is_card(layout: &Layout, node: NodeId) -> bool {
    layout.is_visible(node) && layout.is_card(node) && !layout.is_control(node)
}

pub fn is_button(layout: &Layout, node: NodeId) -> bool {
    layout.is_visible(node) && layout.has_role(node, Role::Button) && layout.is_surface(node) && layout.has_text(node)
}

/// The first family of a stack, in lower case.
pub fn first_family(stack: &str) -> String {
    stack.split(',').next().unwrap_or_default().trim().trim_matches(['"', '\'']).to_lowercase()
}

impl Measures {
    pub fn of(layouts: &[&Layout]) -> Self {
        let nodes = |is_wanted: fn(&Layout, NodeId) -> bool| {
            let all = layouts.iter().flat_map(|layout| layout.ids().map(move |node| (*layout, node)));
            all.filter(move |(layout, node)| is_wanted(layout, *node))
        };
        let radius = |is_wanted| {
            let corners = nodes(is_wanted).map(|(layout, node)| layout.style(node).corners[0]);
            commonest(corners.filter(|corner| corner.is_finite()).map(|corner| (corner, 1.0)))
        };
        let texts = || {
            let all = layouts.iter().flat_map(|layout| layout.texts().map(move |(node, text)| (*layout, node, text)));
            all.filter(|(layout, node, _)| layout.node(*node).generated.is_none())
                .map(|(layout, node, text)| (layout, node, f64::from(text.length)))
        };
        let is_heading = |layout: &Layout, node| layout.lineage(node).any(|outer| layout.is_heading(outer));
        let font = |(layout, node, weight): (&Layout, NodeId, f64)| (layout.style(node).font_family.clone(), weight);
        let plain = || texts().filter(|(layout, node, _)| !is_heading(layout, *node) && layout.tag(*node) != "button");
        let card_radius = radius(is_card).filter(|radius| *radius < PILL);
        Self {
            card_radius,
            control_radius: radius(is_button),
            card_padding: commonest(nodes(is_card).map(|(layout, node)| (layout.style(node).padding.left, 1.0))),
            card_shadow: commonest(nodes(is_card).map(|(layout, node)| (layout.look(node).shadow.clone(), 1.0))),
            body_font: commonest(plain().map(font)).or_else(|| commonest(texts().map(font))),
            heading_font: commonest(texts().filter(|(layout, node, _)| is_heading(layout, *node)).map(font)),
            text_size: commonest(texts().map(|(layout, node, weight)| (layout.font_size(node), weight))),
        }
    }

    /// A page without cards has it from its buttons.
    pub fn radius(&self) -> Option<f64> {
        self.card_radius.or(self.control_radius.filter(|radius| *radius < PILL))
    }
}

impl DrawnLook {
    pub fn of(layout: &Layout) -> Self {
        let grounds = Grounds::of(layout);
        let uses: Vec<_> = uses_of(layout, &grounds).into_iter().map(|(_, own)| own).collect();
        Self { roles: Roles::find(grounds.page, &uses), measures: Measures::of(&[layout]), uses }
    }

    /// The core tokens, and the commonest other colours, since the user may want one of those in a role.
    pub fn tokens(&self) -> Tokens {
        let Measures { control_radius, body_font, heading_font, text_size, .. } = &self.measures;
        let pixels = |length: f64| format!("{}px", length.min(999.0));
        let mut tokens = self.roles.tokens();
        let measures = [
            ("--radius", self.measures.radius().map(pixels)),
            ("--radius-control", control_radius.map(pixels)),
            ("--font-body", body_font.clone()),
            ("--font-display", heading_font.clone()),
            ("--text-size", text_size.map(pixels)),
        ];
        for (name, value) in measures {
            value.into_iter().for_each(|value| tokens.set(name, value));
        }
        for _ in 0..MAX_OTHER_COLOURS {
            let all = self.uses.iter().map(|own| (own.colour.over(own.ground).hex(), own.weight));
            let Some(hex) = commonest(all.filter(|(hex, _)| tokens.iter().all(|(_, known)| known != hex))) else {
                break;
            };
            tokens.set(format!("--drawn-{}", &hex[1..]), hex);
        }
        tokens
    }

    /// Those of `--bg`, `--accent`, `--radius` and `--font-body` that `look` sets, and for which the page shows another value.
    pub fn missed(&self, look: &Tokens) -> Vec<&'static str> {
        let is_drawn = |token: &str| {
            let is_near = |wanted: Colour| {
                self.uses.iter().any(|own| own.colour.solid().distance(wanted.solid()) <= MAX_DISTANCE_OF_AN_ACCENT)
            };
            look.colour(token).is_some_and(is_near)
        };
        let pixels = |token: &str| crate::sites::pixels(&look.resolved(token)?);
        let has_radius = |drawn: f64| {
            ["--radius", "--radius-card"].into_iter().filter_map(pixels).any(|wanted| (wanted - drawn).abs() < 0.5)
        };
        let has_font = |drawn: &String| {
            let mut wanted = ["--font-body", "--font-display", "--font-mono"].into_iter();
            wanted.any(|token| look.resolved(token).is_some_and(|stack| first_family(&stack) == first_family(drawn)))
        };
        // A glow or a backdrop may lie over the page's own colour.
        let has_page = |page: Colour| {
            let mut layers = self.uses.iter().filter(|own| own.painted == Painted::Page).map(|own| own.colour);
            let is_near = |drawn: Colour| drawn.distance(page) <= MAX_DISTANCE_OF_A_PAGE;
            is_near(self.roles.page) || (page.is_dark() == self.roles.page.is_dark() && layers.any(is_near))
        };
        let taken = [
            ("--bg", look.colour("--bg").is_none_or(has_page)),
            ("--accent", self.roles.get("--accent").is_none() || is_drawn("--accent") || is_drawn("--accent-text")),
            ("--radius", self.measures.card_radius.is_none_or(has_radius)),
            ("--font-body", self.measures.body_font.as_ref().is_none_or(has_font)),
        ];
        taken.into_iter().filter(|(token, is_taken)| look.has(token) && !is_taken).map(|(token, _)| token).collect()
    }
}
