//! Writes the page's elements, and the rules that they need.

use crate::{
    area::{Area, px},
    lettering::{Align, Lettering},
    names::class_name,
    node::{Content, Direction, Field, Node},
    placing::{Place, is_elastic, lay_out, lay_out_page, length, over},
    sheet::{Sheet, Style},
    surfaces::{Edge, Surface},
    tokens::Tokens,
    tree::Toggle,
};
use htmlize::{escape_attribute, escape_text};

const MAX_BAR_HEIGHT: i32 = px(130);
const EYE: &str = r#"<path d="M2 12q10-13 20 0q-10 13-20 0z"/><circle cx="12" cy="12" r="3"/>"#;

/// What an element takes from those around it.
#[derive(Clone)]
struct Context {
    depth: usize,
    /// The CSS value of what is behind it.
    ground: String,
    /// A button may hold only spans.
    is_in_button: bool,
    is_in_list: bool,
}

struct Element {
    tag: &'static str,
    /// For its own class, if the tree has no name for it.
    name: &'static str,
    base_class: Option<&'static str>,
    attributes: Vec<(&'static str, String)>,
    /// As HTML.
    text: String,
}

impl Element {
    fn new(tag: &'static str, name: &'static str) -> Self {
        Self { tag, name, base_class: None, attributes: vec![], text: String::new() }
    }

    fn with(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    fn flagged(self, name: &'static str, is_set: bool) -> Self {
        if is_set { self.with(name, "") } else { self }
    }
}

pub(crate) struct Writer<'a> {
    page: &'a Node,
    heading: Option<&'a Node>,
    pub tokens: Tokens,
    pub sheet: Sheet,
    pub html: String,
}

/// The largest text near the top that is not a button's.
pub(crate) fn heading_of(page: &Node) -> Option<&Node> {
    let in_buttons: Vec<_> =
        page.all().into_iter().filter(|node| node.meaning.is_button || node.meaning.is_list_item).collect();
    let could_be = |node: &&Node| {
        let is_free = !in_buttons.iter().any(|button| node.area.share_in(button.area) > 0.5);
        matches!(node.content, Content::Text(_)) && node.area.top < page.area.bottom / 3 && is_free
    };
    let size = |node: &&Node| node.lettering().map_or(0, |lettering| lettering.size as i32);
    page.all().into_iter().rev().filter(could_be).max_by_key(size).filter(|node| size(node) >= 16)
}

/// For a control that shows no text of its own.
fn spoken_name(node: &Node, otherwise: &str) -> String {
    let parts = node.all();
    let label = parts.iter().map(|part| part.meaning.label.clone()).find(|label| !label.is_empty());
    let id = || parts.iter().find_map(|part| class_name(&part.meaning.id)).map(|name| name.replace('-', " "));
    label.or_else(id).unwrap_or(otherwise.into())
}

fn set_size(style: &mut Style, area: Area) {
    style.set("width", length(area.width()));
    style.set("height", length(area.height()));
}

impl<'a> Writer<'a> {
    pub fn write(page: &'a Node, tokens: Tokens) -> Self {
        let mut writer = Self { page, heading: heading_of(page), tokens, sheet: Sheet::default(), html: String::new() };
        let (place, places) = lay_out_page(page);
        let context = Context { depth: 1, ground: "var(--bg)".into(), is_in_button: false, is_in_list: false };
        writer.write_box(page, Element::new("main", "screen"), place, places, &context, &context);
        writer
    }

    fn line(&mut self, depth: usize, text: &str) {
        self.html += &format!("{}{text}\n", "  ".repeat(depth));
    }

    fn start_tag(&mut self, node: &Node, element: &Element, style: Style) -> String {
        let label = if node.has_words() { "" } else { &node.meaning.label };
        let name = class_name(&node.meaning.id).or(class_name(label)).unwrap_or(element.name.into());
        let own = self.sheet.class_for(&name, style);
        let classes: Vec<_> = own.as_deref().into_iter().chain(element.base_class).collect();
        let mut tag = format!("<{}", element.tag);
        if !classes.is_empty() {
            tag += &format!(r#" class="{}""#, classes.join(" "));
        }
        for (name, value) in &element.attributes {
            let is_flag = value.is_empty() && *name != "alt";
            tag += &if is_flag { format!(" {name}") } else { format!(r#" {name}="{}""#, escape_attribute(value)) };
        }
        tag + ">"
    }

    fn set_ink(&mut self, style: &mut Style, colour: [u8; 3], context: &Context) {
        let colour = self.tokens.ink(colour, &context.ground);
        if colour != "var(--text)" {
            style.set("color", colour);
        }
    }

    fn set_type(&mut self, style: &mut Style, lettering: &Lettering) {
        if lettering.size as i32 != self.tokens.text_size {
            style.set("font-size", format!("{}px", lettering.size));
        }
        if lettering.weight != 400 {
            style.set("font-weight", lettering.weight.to_string());
        }
        if lettering.lines > 1 {
            style.set("line-height", format!("{:.2}", lettering.line_height / lettering.size));
        }
        if lettering.is_in_capitals {
            style.set("text-transform", "uppercase");
        }
        if lettering.is_underlined {
            style.set("text-decoration", "underline");
        }
    }

    /// As HTML.
    fn words(&mut self, lettering: &Lettering, context: &Context) -> String {
        let text = &lettering.text;
        let mut html = String::new();
        let mut written = 0;
        for phrase in &lettering.phrases {
            let mut style = Style::default();
            style.set("color", self.tokens.ink(phrase.colour, &context.ground));
            if phrase.weight.abs_diff(lettering.weight) > 100 {
                style.set("font-weight", phrase.weight.to_string());
            }
            let class = self.sheet.class_for("phrase", style).unwrap_or_default();
            html += &escape_text(&text[written..phrase.range.start]);
            html += &format!(r#"<span class="{class}">{}</span>"#, escape_text(&text[phrase.range.clone()]));
            written = phrase.range.end;
        }
        html += &escape_text(&text[written..]);
        html.lines().map(str::trim).collect::<Vec<_>>().join(if lettering.lines > 1 { "<br>" } else { " " })
    }

    fn text(&mut self, node: &Node, lettering: &Lettering, style: &mut Style, context: &Context) -> Element {
        self.set_type(style, lettering);
        self.set_ink(style, lettering.colour, context);
        let mut element = match () {
            _ if context.is_in_button => Element::new("span", "label"),
            _ if self.heading.is_some_and(|heading| std::ptr::eq(heading, node)) => Element::new("h1", "title"),
            _ => Element::new("p", "text"),
        };
        element.text = self.words(lettering, context);
        if lettering.lines == 1 {
            element.base_class = Some("line");
            return element;
        }
        style.set("overflow-wrap", "anywhere");
        match lettering.align {
            Align::Left => {}
            Align::Centre => style.set("text-align", "center"),
            Align::Right => style.set("text-align", "right"),
        }
        if lettering.is_cut_short {
            style.set("display", "-webkit-box");
            style.set("-webkit-box-orient", "vertical");
            style.set("-webkit-line-clamp", lettering.lines.to_string());
            style.set("overflow", "hidden");
        }
        element
    }

    fn field(&mut self, node: &Node, field: &Field, style: &mut Style, context: &Context) -> Element {
        let Field { lettering, is_placeholder, is_password } = field;
        self.set_type(style, lettering);
        style.set("height", length(node.area.height()));
        let name = spoken_name(node, if *is_password { "Password" } else { "Text" });
        let is_long = lettering.lines > 1;
        let mut element = Element::new(if is_long { "textarea" } else { "input" }, "field");
        if is_long {
            style.set("resize", "none");
        } else {
            style.set("text-overflow", "ellipsis");
            element = element.with("type", if *is_password { "password" } else { "text" });
        }
        if !is_placeholder {
            self.set_ink(style, lettering.colour, context);
        }
        match () {
            _ if lettering.text.is_empty() => {}
            _ if *is_placeholder => element = element.with("placeholder", &lettering.text),
            _ if is_long => element.text = escape_text(&lettering.text).into(),
            _ => element = element.with("value", &lettering.text),
        }
        element.with("aria-label", name).flagged("disabled", node.meaning.is_disabled)
    }

    /// The tree seldom names a switch, so the text in its row does.
    fn name_beside(&self, node: &Node) -> String {
        let is_level = |text: &&Node| text.area.top < node.area.bottom && text.area.bottom > node.area.top;
        let beside = self.page.all().into_iter().filter(is_level).find_map(Node::lettering);
        match beside {
            Some(lettering) if node.meaning.label.is_empty() => lettering.text.clone(),
            _ => spoken_name(node, "Option"),
        }
    }

    fn leaf(&mut self, node: &Node, place: &mut Place, context: &Context) -> Option<Element> {
        let style = &mut place.style;
        Some(match &node.content {
            Content::Text(lettering) => self.text(node, lettering, style, context),
            Content::Field(field) => self.field(node, field, style, context),
            Content::Divider(colour) => {
                let width = if node.area.height() > px(1) { length(node.area.height()) } else { "1px".into() };
                style.set("border-top", format!("{width} solid {}", self.tokens.line(*colour)));
                if !is_elastic(node) {
                    style.set("width", length(node.area.width()));
                    style.set("max-width", "100%");
                }
                Element::new(if context.is_in_button { "span" } else { "hr" }, "divider")
            }
            Content::Toggle { kind, is_on, colour } => {
                set_size(style, node.area);
                let colour = if *is_on { self.tokens.fill(*colour) } else { "var(--accent)".into() };
                style.set(if *kind == Toggle::Switch { "color" } else { "accent-color" }, colour);
                let element = match kind {
                    Toggle::Switch => Element { base_class: Some("switch"), ..Element::new("input", "toggle") }
                        .with("type", "checkbox")
                        .with("role", "switch"),
                    Toggle::Checkbox => Element::new("input", "checkbox").with("type", "checkbox"),
                    Toggle::Radio => Element::new("input", "radio").with("type", "radio"),
                };
                element.with("aria-label", self.name_beside(node)).flagged("checked", *is_on)
            }
            Content::Slider { percent, colour } => {
                style.set("height", length(node.area.height()));
                style.set("accent-color", self.tokens.fill(*colour));
                let element = Element::new("input", "slider").with("type", "range").with("value", percent.to_string());
                element.with("aria-label", self.name_beside(node))
            }
            Content::Eye => {
                set_size(style, node.area);
                [("fill", "none"), ("stroke", "var(--muted)"), ("stroke-width", "2")]
                    .into_iter()
                    .for_each(|(name, value)| style.set(name, value));
                let element = Element { text: EYE.into(), ..Element::new("svg", "eye") };
                element.with("viewBox", "0 0 24 24").with("role", "img").with("aria-label", "Show password")
            }
            Content::Cutout { file, tint: Some(tint) } => {
                set_size(style, node.area);
                self.set_ink(style, *tint, context);
                style.set("mask-image", format!(r#"url("../{file}")"#));
                let element = Element { base_class: Some("icon"), ..Element::new("span", "symbol") };
                if node.meaning.label.is_empty() || context.is_in_button {
                    element.with("aria-hidden", "true")
                } else {
                    element.with("role", "img").with("aria-label", &node.meaning.label)
                }
            }
            Content::Cutout { file, tint: None } if node.children.is_empty() => {
                style.set("max-width", "100%");
                style.set("height", "auto");
                let pixels = |side: i32| length(side).trim_end_matches("px").to_owned();
                let element =
                    Element::new("img", "picture").with("src", format!("../{file}")).with("alt", &node.meaning.label);
                element.with("width", pixels(node.area.width())).with("height", pixels(node.area.height()))
            }
            _ => return None,
        })
    }

    fn paint(&mut self, node: &Node, surface: &Surface, style: &mut Style) -> String {
        let fill = self.tokens.fill(surface.fill);
        style.set("background", &fill);
        let [top, bottom] = surface.radii.map(|radius| self.tokens.radius(node, radius));
        if (surface.radii[0] - surface.radii[1]).abs() > px(3) {
            style.set("border-radius", format!("{top} {top} {bottom} {bottom}"));
        } else if top != "0" {
            style.set("border-radius", top);
        }
        match surface.edge {
            Edge::Plain => {}
            Edge::Border(colour) => {
                style.set("border", format!("var(--border-width) solid {}", self.tokens.line(colour)))
            }
            Edge::Shadow => style.set("box-shadow", "var(--shadow)"),
        }
        fill
    }

    fn box_element(&self, node: &Node, context: &Context) -> Element {
        let whole = self.page.area;
        let is_bar =
            context.depth == 2 && node.area.height() <= MAX_BAR_HEIGHT && node.area.width() * 10 >= whole.width() * 9;
        let buttons = node.all().iter().filter(|part| part.meaning.is_button).count();
        let is_painted = matches!(node.content, Content::Surface(_));
        match () {
            _ if context.is_in_button => Element::new("span", "group"),
            _ if context.is_in_list => Element::new("li", "item"),
            _ if node.meaning.is_button => {
                let mut button = Element::new("button", "button").with("type", "button");
                if !node.has_words() {
                    button = button.with("aria-label", spoken_name(node, "Button"));
                }
                if node.meaning.is_selected {
                    button = button.with("aria-current", "true");
                }
                button.flagged("disabled", node.meaning.is_disabled)
            }
            _ if matches!(node.content, Content::List) => Element::new("ul", "list"),
            _ if is_bar && node.area.top <= px(8) => Element::new("header", "top-bar"),
            _ if is_bar && node.area.bottom >= whole.bottom - px(40) && buttons >= 3 => Element::new("nav", "tab-bar"),
            _ if is_painted && node.has_words() && node.area.height() > px(56) => Element::new("section", "card"),
            _ => Element::new("div", if is_painted { "panel" } else { "group" }),
        }
    }

    fn write_box(
        &mut self,
        node: &Node,
        mut element: Element,
        mut place: Place,
        places: Vec<Place>,
        context: &Context,
        inner: &Context,
    ) {
        if !node.children.is_empty() {
            element.base_class = Some(if node.direction == Direction::Row { "row" } else { "column" });
        }
        if !node.overlays.is_empty() && !place.style.has("position") {
            place.style.set("position", "relative");
            place.style.set("isolation", "isolate");
        }
        let start = self.start_tag(node, &element, place.style);
        if node.children.is_empty() {
            return self.line(context.depth, &format!("{start}</{}>", element.tag));
        }
        self.line(context.depth, &start);
        let inner = Context {
            depth: context.depth + 1,
            is_in_button: context.is_in_button || element.tag == "button",
            is_in_list: element.tag == "ul",
            ground: inner.ground.clone(),
        };
        node.children.iter().zip(places).for_each(|(child, place)| self.write_node(child, place, &inner));
        node.overlays.iter().for_each(|overlay| self.write_node(overlay, over(overlay, node, place.area), &inner));
        self.line(context.depth, &format!("</{}>", element.tag));
    }

    fn write_node(&mut self, node: &Node, mut place: Place, context: &Context) {
        if let Some(element) = self.leaf(node, &mut place, context) {
            let start = self.start_tag(node, &element, place.style);
            let end = if matches!(element.tag, "input" | "img" | "hr") {
                String::new()
            } else {
                format!("</{}>", element.tag)
            };
            return self.line(context.depth, &format!("{start}{}{end}", element.text));
        }
        let places = lay_out(node, &mut place);
        let mut inner = context.clone();
        match &node.content {
            Content::Surface(surface) => inner.ground = self.paint(node, surface, &mut place.style),
            Content::Cutout { file, .. } => {
                place.style.set("background", format!(r#"url("../{file}") center / cover"#));
                inner.ground = "picture".into();
            }
            _ => {}
        }
        self.write_box(node, self.box_element(node, context), place, places, context, &inner);
    }
}
