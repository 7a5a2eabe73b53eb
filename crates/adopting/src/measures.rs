//! Chooses the token of each corner, font, shadow and space.

use crate::{
    drawn::{Measures, PILL, first_family},
    roles::has_word,
    sites::{Measure, MeasureSite, Place},
    token_file::TokenFile,
};
use layout::Layout;
use protocol::NodeId;
use styles::Literal;

const GENERIC_FAMILIES: [&str; 7] = ["serif", "system-ui", "ui-rounded", "monospace", "cursive", "fantasy", "emoji"];
/// In pixels. A corner that anything higher has is not only a control's.
const MAX_HEIGHT_OF_A_CONTROL: f64 = 64.0;
/// In pixels. With another font and padding, a box of this size may grow into a card.
const MIN_SIZE_OF_A_BOX: [f64; 2] = [100.0, 48.0];
const MIN_SPACE: f64 = 12.0;
const ROOT_FONT_SIZE: f64 = 16.0;

pub struct MeasureNaming<'a> {
    layouts: &'a [Layout<'a>],
    drawn: Measures,
    /// That of the page's cards, and the token that has it.
    radius: f64,
    radius_token: String,
    /// The corner of each box that may be a card under another look.
    card_corners: Vec<f64>,
    /// Whether one of those is no length that the source spells out.
    has_fluid_card: bool,
    /// A length in `rem` is read as if the root had the usual size.
    has_usual_root: bool,
}

/// The browser and the author space and quote a stack differently.
fn plain_stack(stack: &str) -> String {
    stack.to_lowercase().replace(['"', '\'', ' ', '\n', '\r', '\t'], "").replace("blinkmacsystemfont", "system-ui")
}

/// What is left of a shadow when its order and its zeros are taken away. Empty for one that draws nothing.
fn plain_shadow(shadow: &str) -> String {
    let (mut lengths, mut colours) = (Vec::new(), Vec::new());
    for literal in styles::literals(shadow) {
        match literal {
            Literal::Pixels(length) if length != 0.0 => lengths.push(length.to_string()),
            Literal::Colour(colour) if colour.alpha > 0.0 => colours.push(format!("{:.2}", colour.alpha)),
            _ => {}
        }
    }
    [lengths, colours].concat().join(" ")
}

fn times(token: &str, part: f64, whole: f64) -> String {
    let is_whole = |number: f64| (number - number.round()).abs() < 1e-6;
    match (1..=64).map(f64::from).find(|divisor| is_whole(part / whole * divisor)) {
        _ if part == whole => format!("var({token})"),
        Some(1.0) => format!("calc(var({token}) * {})", (part / whole).round()),
        Some(divisor) => format!("calc(var({token}) * {} / {divisor})", (part / whole * divisor).round()),
        None => format!("calc(var({token}) * {part} / {whole})"),
    }
}

fn may_become_card(layout: &Layout, node: NodeId) -> bool {
    let (rect, [width, height]) = (layout.rect(node), MIN_SIZE_OF_A_BOX);
    rect.w >= width && rect.h >= height && layout.has_text(node) && !layout.is_control(node)
}

/// Its token keeps the draft's value until a look sets `--radius`, and is then that.
fn further_radius(value: &str, tokens: &mut TokenFile) -> String {
    format!("var({})", tokens.claim_numbered("--radius", value, None))
}

impl<'a> MeasureNaming<'a> {
    /// `drafts` are those of the pages that do not follow the tokens yet.
    pub fn new(layouts: &'a [Layout<'a>], drafts: &[usize], sites: &[MeasureSite], tokens: &mut TokenFile) -> Self {
        let drawn = Measures::of(&Vec::from_iter(drafts.iter().map(|page| &layouts[*page])));
        let radius = drawn.radius().unwrap_or_default();
        let radius_token = tokens.claim_numbered("--radius", &format!("{radius}px"), None);
        if let Some(control) = drawn.control_radius.filter(|control| *control != radius) {
            tokens.claim("--radius-control", &format!("{control}px"), None);
        }
        tokens.claim("--radius-control", "var(--radius)", None);
        if drawn.card_shadow.as_deref().is_some_and(|shadow| plain_shadow(shadow).is_empty()) {
            tokens.claim("--shadow", "none", None);
        }
        let has_usual_root =
            layouts.iter().all(|layout| layout.ids().take(1).all(|root| layout.font_size(root) == ROOT_FONT_SIZE));
        let mut card_corners = Vec::new();
        for layout in drafts.iter().map(|page| &layouts[*page]) {
            let boxes = layout.ids().filter(|node| may_become_card(layout, *node));
            card_corners
                .extend(boxes.map(|node| layout.style(node).corners[0]).filter(|own| *own > 0.0 && *own < PILL));
        }
        let is_spelled = |corner: &f64| {
            sites.iter().any(|site| {
                matches!(&site.measure, Measure::Radius(own, written) if own == corner && (has_usual_root || !written.contains("rem")))
            })
        };
        let has_fluid_card = !card_corners.iter().all(is_spelled);
        Self { layouts, drawn, radius, radius_token, card_corners, has_fluid_card, has_usual_root }
    }

    fn any_node(&self, test: impl Fn(&Layout, NodeId) -> bool) -> bool {
        self.layouts.iter().any(|layout| layout.ids().any(|node| test(layout, node)))
    }

    fn of_radius(&self, radius: f64, site: &MeasureSite, tokens: &mut TokenFile) -> Option<String> {
        let is_of_more = self.any_node(|layout, node| {
            layout.style(node).corners.contains(&radius)
                && (layout.rect(node).h > MAX_HEIGHT_OF_A_CONTROL || (radius >= PILL && !layout.is_control(node)))
        });
        let is_named_control = has_word(&site.name, "btn button input select cta");
        let is_control = is_named_control || (!is_of_more && self.drawn.control_radius == Some(radius));
        // Among round corners, a square one is meant.
        if radius == 0.0 && self.radius > 0.0 {
            return None;
        }
        if is_control && tokens.holds("--radius-control", &format!("{radius}px"), None) {
            return Some("var(--radius-control)".into());
        }
        if radius >= PILL {
            None
        } else if radius == self.radius {
            Some(format!("var({})", self.radius_token))
        } else if self.radius == 0.0 || self.card_corners.contains(&radius) {
            Some(further_radius(&format!("{radius}px"), tokens))
        } else {
            Some(times(&self.radius_token, radius, self.radius))
        }
    }

    fn of_fluid_radius(&self, written: &str, tokens: &mut TokenFile) -> Option<String> {
        if self.has_fluid_card || written.contains('(') { Some(further_radius(written, tokens)) } else { None }
    }

    fn of_font(&self, stack: &str, tokens: &mut TokenFile) -> Option<String> {
        let is = |drawn: &Option<String>| drawn.as_ref().is_some_and(|drawn| plain_stack(drawn) == plain_stack(stack));
        // A variable may hold only the start of a list.
        let starts =
            |drawn: &Option<String>| drawn.as_ref().is_some_and(|drawn| first_family(drawn) == first_family(stack));
        let is_held = |token: &&str| is(&tokens.value_of(token));
        let core = if is(&self.drawn.body_font) {
            "--font-body"
        } else if is(&self.drawn.heading_font) {
            "--font-display"
        } else if stack.contains("monospace") {
            "--font-mono"
        } else if starts(&self.drawn.body_font)
            || starts(&self.drawn.heading_font)
            || (GENERIC_FAMILIES.iter().any(|family| stack.contains(family)) && !first_family(stack).contains("icon"))
        {
            ""
        } else {
            return None;
        };
        let name = if [core].iter().any(is_held) || (!core.is_empty() && tokens.claim(core, stack, None)) {
            core.to_owned()
        } else {
            tokens.claim_numbered(if core == "--font-mono" { core } else { "--font-body" }, stack, None)
        };
        Some(format!("var({name})"))
    }

    /// Call it for the sites with the page's main font first.
    pub fn value_for(&self, site: &MeasureSite, tokens: &mut TokenFile) -> Option<String> {
        let mut claim = |token: &str, value: &str| tokens.claim(token, value, None).then(|| format!("var({token})"));
        match &site.measure {
            Measure::Radius(_, written) if !self.has_usual_root && written.contains("rem") => {
                self.of_fluid_radius(written, tokens)
            }
            Measure::Radius(radius, _) => self.of_radius(*radius, site, tokens),
            Measure::FluidRadius(written) => self.of_fluid_radius(written, tokens),
            Measure::Font(stack) => {
                // Tailwind 4 has a variable of this name itself.
                let is_own_name = matches!(&site.place, Place::Theme { key: "font", name } if name != "sans");
                if is_own_name { None } else { self.of_font(stack, tokens) }
            }
            Measure::Shadow(shadow) => {
                let is_of_cards = self.drawn.card_shadow.as_deref().map(plain_shadow) == Some(plain_shadow(shadow));
                let drawn = layout::split_outside_brackets(shadow, ',')
                    .into_iter()
                    .filter(|layer| !plain_shadow(layer).is_empty());
                let drawn = drawn.map(str::trim).collect::<Vec<_>>().join(", ");
                if is_of_cards && !drawn.is_empty() { claim("--shadow", &drawn) } else { None }
            }
            Measure::Padding(padding) if self.drawn.card_padding == Some(*padding) && *padding >= MIN_SPACE => {
                if self.has_usual_root { claim("--space", &format!("{padding}px")) } else { None }
            }
            Measure::Padding(_) => None,
            Measure::BorderWidth => claim("--border-width", "1px"),
        }
    }

    pub fn is_main_font(&self, site: &MeasureSite) -> bool {
        let main = self.drawn.body_font.as_deref().map(plain_stack);
        matches!(&site.measure, Measure::Font(stack) if main == Some(plain_stack(stack)))
    }

    /// For what a look sets and the draft leaves to the browser. None of them changes the page.
    pub fn rules_for(&self, layout: &Layout, tokens: &mut TokenFile) -> Vec<String> {
        let mut rules = Vec::new();
        if let Some(body) = &self.drawn.body_font {
            tokens.claim("--font-body", body, None);
        }
        let bodies = layout.ids().filter(|node| layout.tag(*node) == "body");
        // The browser's own font is a single family. Any rule of the page wins over this one.
        if let Some(own) = bodies.map(|body| &layout.style(body).font_family).find(|stack| !stack.contains(',')) {
            rules.push(format!("html {{ font-family: var({}); }}", tokens.claim_numbered("--font-body", own, None)));
        }

        let headings: Vec<_> = layout.ids().filter(|node| matches!(layout.tag(*node), "h1" | "h2" | "h3")).collect();
        let inherited = |of: fn(&protocol::Look) -> &String, value: &str| {
            let outer = headings.iter().filter_map(|heading| layout.node(*heading).parent);
            !headings.is_empty()
                && outer.into_iter().all(|parent| plain_stack(of(layout.look(parent))) == plain_stack(value))
        };
        tokens.claim("--font-display", "var(--font-body)", None);
        let display = tokens.value_of("--font-display").unwrap_or_default();
        let of_headings = [
            ("font-family", "--font-display", inherited(|look| &look.font_family, &display)),
            (
                "text-transform",
                "--heading-case",
                inherited(|look| &look.text_transform, "none") && tokens.claim("--heading-case", "none", None),
            ),
            (
                "text-shadow",
                "--heading-shadow",
                inherited(|look| &look.text_shadow, "none") && tokens.claim("--heading-shadow", "none", None),
            ),
        ];
        let fills_letters =
            headings.iter().flat_map(|own| layout.subtree(*own)).any(|node| layout.style(node).background_fills_text);
        let set = of_headings
            .iter()
            .filter(|(property, _, is_same)| *is_same && !(fills_letters && *property == "text-shadow"));
        let set: Vec<_> = set.map(|(property, token, _)| format!("{property}: var({token});")).collect();
        if !set.is_empty() {
            rules.push(format!("h1, h2, h3 {{ {} }}", set.join(" ")));
        }
        rules
    }
}
