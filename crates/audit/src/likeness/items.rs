//! What a user sees of a page: its texts, and the boxes that are drawn.

use layout::Layout;
use ports::{Message, message, quote};
use protocol::Rect;
use std::collections::{HashMap, HashSet};
use styles::Colour;

pub(super) struct Item {
    pub node: usize,
    pub is_text: bool,
    pub role: &'static str,
    /// A box goes by its first text.
    pub words: String,
    /// The words without their spaces, which frameworks split differently.
    pub key: String,
    /// A box's first text, among the items.
    pub label: Option<usize>,
    /// From the corner of the part being compared.
    pub rect: Rect,
    pub looks: Vec<(Message, String)>,
    /// The element that holds the repeated rows that it lies in.
    pub list: Option<usize>,
    /// Its rows are plainly records: a table's, or ones with figures.
    pub is_tabular: bool,
}

pub(super) struct Items<'a> {
    pub layout: &'a Layout<'a>,
    /// The texts, then the boxes, each in document order. The page's own ground is the first box.
    pub all: Vec<Item>,
    pub texts: usize,
}

impl Item {
    pub fn name(&self) -> Message {
        let role = match self.role {
            "text" => message!("items-text"),
            "field" => message!("items-field"),
            "heading" => message!("items-heading"),
            "link" => message!("items-link"),
            "image" => message!("items-image"),
            "button" => message!("items-button"),
            "page" => message!("items-page"),
            _ => message!("items-box"),
        };
        if self.words.is_empty() { role } else { message!("items-words-role", words = quote(&self.words, 40), role) }
    }

    pub fn has_digits(&self) -> bool {
        self.key.contains(|letter: char| letter.is_ascii_digit())
    }
}

fn role_of(layout: &Layout, node: usize) -> Option<&'static str> {
    let element = &layout.nodes[node];
    match element.attribute("role").unwrap_or(&element.tag) {
        "input" | "textarea" | "select" | "textbox" | "combobox" => Some("field"),
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "heading" | "th" | "columnheader" => Some("heading"),
        "a" | "link" => Some("link"),
        "img" | "svg" | "canvas" | "video" => Some("image"),
        _ => layout.is_control(node).then_some("button"),
    }
}

fn hex(colour: &str) -> String {
    Colour::parse(colour).filter(|colour| colour.alpha > 0.0).map_or("none".into(), Colour::hex)
}

/// For each node, the holder of the innermost repeated row around it that is a record, or else of any.
fn lists(layout: &Layout) -> Vec<Option<(usize, bool)>> {
    let mut siblings = HashMap::<_, usize>::new();
    for (node, element) in layout.nodes.iter().enumerate() {
        *siblings.entry((element.parent, layout.kind(node))).or_default() += 1;
    }
    let mut lists = Vec::<Option<(usize, bool)>>::new();
    for (node, element) in layout.nodes.iter().enumerate() {
        let outer = element.parent.and_then(|parent| lists[parent]);
        let is_row = element.tag == "tr" && element.parent.is_some_and(|parent| layout.nodes[parent].tag == "tbody");
        // Two plain wrappers are a layout, not a list.
        let least = if element.has("class") || element.tag == "li" { 2 } else { 3 };
        let repeats = siblings[&(element.parent, layout.kind(node))] >= least;
        let texts = || layout.subtree(node).take(40).filter_map(|inner| layout.nodes[inner].text.as_ref());
        let is_record = is_row
            || repeats
                && layout.subtree(node).len() <= 40
                && texts().any(|text| text.words.contains(|letter: char| letter.is_ascii_digit()));
        let own = element.parent.filter(|_| is_row || repeats).map(|parent| (parent, is_record));
        lists.push(if !is_row && outer.is_some_and(|(_, is_record)| is_record) { outer } else { own.or(outer) });
    }
    lists
}

fn box_looks(layout: &Layout, node: usize) -> Vec<(Message, String)> {
    let (look, rect) = (layout.look(node), layout.nodes[node].rect);
    let behind = layout.lineage(node).skip(1).map(|outer| layout.background(outer)).find(|colour| colour.alpha > 0.0);
    let is_unseen = Some(layout.background(node)) == behind && layout.background(node).is_opaque();
    let (style, radius) = (layout.style(node), layout.style(node).corners[0]);
    let border = style.border_colour.bottom.filter(|_| style.drawn_borders()[2]);
    let is_round = look.radius.contains('%') || radius * 2.0 >= rect.w.min(rect.h);
    let picture = if look.background_image.contains("url(") { "an image" } else { &look.background_image };
    vec![
        (message!("items-background"), if is_unseen { "none".into() } else { hex(&look.background_color) }),
        (
            message!("items-border"),
            border.map_or("none".into(), |colour| format!("{} px {}", style.border.bottom, colour.hex())),
        ),
        (message!("items-shadow"), ports::excerpt(&look.shadow.replace("rgba(0, 0, 0, 0) 0px 0px 0px 0px, ", ""), 120)),
        (message!("items-background-image"), ports::excerpt(picture, 120)),
        (message!("items-radius"), if is_round { "full".into() } else { format!("{radius} px") }),
    ]
}

impl<'a> Items<'a> {
    /// How many rows with text each list has.
    pub fn row_counts(&self) -> HashMap<usize, usize> {
        let row = |item: &Item| {
            let list = item.list?;
            Some((list, self.layout.lineage(item.node).find(|node| self.layout.nodes[*node].parent == Some(list))?))
        };
        let mut counts = HashMap::new();
        for (list, _) in self.all[..self.texts].iter().filter_map(row).collect::<HashSet<_>>() {
            *counts.entry(list).or_default() += 1;
        }
        counts
    }

    pub fn of(layout: &'a Layout<'a>, part: Rect) -> Self {
        let lists = lists(layout);
        let item = |node: usize, role, words: &str, rect: Rect, looks| Item {
            node,
            is_text: false,
            role,
            words: words.into(),
            key: words.split_whitespace().collect(),
            label: None,
            rect: Rect { x: rect.x - part.x, y: rect.y - part.y, ..rect },
            looks,
            list: lists.get(node).copied().flatten().map(|(list, _)| list),
            is_tabular: lists.get(node).copied().flatten().is_some_and(|(_, is_record)| is_record),
        };
        let mut all = Vec::new();
        for (node, text) in layout.texts() {
            let (look, rect) = (layout.look(node), text.lines.iter().copied().fold(text.lines[0], Rect::joined));
            let colour = text.colour.as_ref().unwrap_or(if text.scale.is_some() { &look.fill } else { &look.color });
            let family = look.font_family.split(',').next().unwrap_or_default().trim_matches('"');
            let looks = vec![
                (message!("items-font-size"), format!("{} px", layout.font_size(node))),
                (message!("items-font-weight"), look.font_weight.clone()),
                (message!("items-font"), ports::excerpt(family, 40)),
                (message!("items-colour"), hex(colour)),
            ];
            let role = layout
                .lineage(node)
                .find_map(|node| role_of(layout, node))
                .filter(|role| *role != "image")
                .unwrap_or("text");
            all.extend(
                part.contains(rect.centre())
                    .then(|| Item { is_text: true, ..item(node, role, &text.words, rect, looks) }),
            );
        }
        let texts = all.len();

        let ground =
            (0..layout.nodes.len().min(2)).map(|node| layout.background(node)).rfind(|colour| colour.alpha > 0.0);
        all.push(item(
            0,
            "page",
            "",
            part,
            vec![(message!("items-background"), ground.unwrap_or(Colour::WHITE).hex())],
        ));
        for (node, element) in layout.seen().filter(|(_, element)| !matches!(element.tag.as_str(), "html" | "body")) {
            let (looks, role) = (box_looks(layout, node), role_of(layout, node));
            let is_drawn = role == Some("image") || looks[..4].iter().any(|(_, value)| value != "none");
            if is_drawn && element.rect.within(part).area() * 2.0 > element.rect.area() {
                let first = all[..texts].partition_point(|text| text.node < node);
                let label =
                    Some(first).filter(|first| *first < texts && layout.subtree(node).contains(&all[*first].node));
                let words = label.map_or(String::new(), |label| all[label].words.clone());
                all.push(Item { label, ..item(node, role.unwrap_or("box"), &words, element.rect, looks) });
            }
        }
        Self { layout, all, texts }
    }
}
