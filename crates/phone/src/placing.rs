//! Turns the places of a node's children into padding, gaps and alignment, which also hold at other widths.

use crate::{
    area::{Area, DENSITY, px},
    lettering::Align,
    node::{Content, Direction, Node},
    sheet::Style,
    surfaces::Edge,
};

/// Edges that are this close line up.
const ALIGNED: i32 = px(2);
/// A wider space is room that is left over, and gives way on a narrow screen.
const MAX_FIXED_SPACE: i32 = px(32);
/// A wider box follows the screen's width.
const MAX_FIXED_WIDTH: i32 = px(110);
/// A narrower text would be nothing but an ellipsis if it gave way.
const MAX_LABEL_WIDTH: i32 = px(64);
/// If boxes of a fixed width fill more of a row, they would not fit on a narrow screen, so they give way too.
const MAX_RIGID_SHARE: f32 = 0.7;
const TEXT_SLACK: i32 = px(4);
const MAX_BAR_HEIGHT: i32 = px(110);

pub(crate) fn length(pixels: i32) -> String {
    match (pixels + pixels.signum() * DENSITY / 2) / DENSITY {
        0 => "0".into(),
        length => format!("{length}px"),
    }
}

fn percent(part: i32, whole: i32) -> String {
    format!("{}%", (part as f32 * 1000.0 / whole.max(1) as f32).floor() / 10.0)
}

/// Where a node is put.
#[derive(Clone)]
pub(crate) struct Place {
    pub style: Style,
    /// Its box, which for a plain group may be wider than its children.
    pub area: Area,
    /// Its width comes from outside, and not from its children.
    pub is_fluid: bool,
}

impl Place {
    fn of(node: &Node) -> Self {
        Self { style: Style::default(), area: node.area, is_fluid: false }
    }

    fn space(&mut self, property: &'static str, space: i32, within: Option<i32>) {
        match within {
            Some(width) if space > MAX_FIXED_SPACE => self.style.set(property, percent(space, width)),
            _ if space >= px(1) => self.style.set(property, length(space)),
            _ => {}
        }
    }
}

fn wraps(node: &Node) -> bool {
    matches!(&node.content, Content::Text(lettering) if lettering.lines > 1 || lettering.is_cut_short)
}

/// It has no width of its own that could be kept.
pub(crate) fn is_elastic(node: &Node) -> bool {
    match node.content {
        Content::Text(_) => wraps(node),
        Content::Field(_) | Content::Slider { .. } => true,
        Content::Toggle { .. } | Content::Eye => false,
        _ => node.area.width() > MAX_FIXED_WIDTH || node.children.iter().any(is_elastic),
    }
}

fn is_leaf_picture(node: &Node) -> bool {
    matches!(node.content, Content::Cutout { .. }) && node.children.is_empty()
}

/// The gaps before each child but the first. If they are all alike, the parent gets one `gap` and none is left.
fn gaps(parent: &mut Style, gaps: Vec<i32>) -> Vec<i32> {
    let least = gaps.iter().copied().min().unwrap_or(0);
    let most = gaps.iter().copied().max().unwrap_or(0);
    if least < px(1) || most - least > px(1) || most > MAX_FIXED_SPACE {
        return gaps;
    }
    parent.set("gap", length(gaps.iter().sum::<i32>() / gaps.len() as i32));
    vec![0; gaps.len()]
}

fn in_column(child: &Node, inner: Area, is_fluid: bool) -> Place {
    let mut place = Place::of(child);
    let left = child.area.left - inner.left;
    let right = inner.right - child.area.right;
    let within = if is_fluid { Some(inner.width()) } else { None };
    let is_centred = (left - right).abs() <= ALIGNED * 2 && left > ALIGNED;
    if child.is_plain_group() && is_fluid {
        return Place { area: Area { left: inner.left, right: inner.right, ..child.area }, is_fluid, ..place };
    }
    if let Content::Text(lettering) = &child.content
        && wraps(child)
    {
        // Its lines break where they did if it has a little more room than the longest of them.
        let width = length(child.area.width() + (lettering.size * 1.2) as i32);
        place.style.set(
            "max-width",
            if left > ALIGNED && lettering.align == Align::Left { width } else { format!("min({width}, 100%)") },
        );
        match lettering.align {
            Align::Left => place.space("margin-left", left, within),
            Align::Centre => place.style.set("align-self", "center"),
            Align::Right => place.style.set("align-self", "flex-end"),
        }
        return place;
    }
    if is_elastic(child) && !is_leaf_picture(child) || left.max(right) <= ALIGNED && !child.children.is_empty() {
        place.space("margin-left", left, within);
        place.space("margin-right", right, within);
        place.is_fluid = is_fluid;
        if matches!(child.content, Content::Field(_)) {
            place.style.set("min-width", "0");
        }
        return place;
    }
    if is_leaf_picture(child) && is_elastic(child) && is_fluid {
        place.style.set("width", percent(child.area.width(), inner.width()));
    }
    if is_centred {
        place.style.set("align-self", "center");
    } else if right < left && right <= MAX_FIXED_SPACE {
        place.style.set("align-self", "flex-end");
        place.space("margin-right", right, within);
    } else if matches!(child.content, Content::Text(_)) {
        place.space("margin-left", left, within);
    } else {
        place.style.set("align-self", "flex-start");
        place.space("margin-left", left, within);
    }
    place
}

fn column(node: &Node, own: &mut Place, inner: Area) -> Vec<Place> {
    let spaces = node.children.windows(2).map(|pair| pair[1].area.top - pair[0].area.bottom).collect();
    let spaces = gaps(&mut own.style, spaces);
    let mut places: Vec<_> = node.children.iter().map(|child| in_column(child, inner, own.is_fluid)).collect();
    // What two boxes overlap by is taken from the next gap, so that nothing drifts.
    let mut owed = 0;
    for (place, space) in places.iter_mut().skip(1).zip(spaces) {
        place.space("margin-top", space + owed, None);
        owed = (space + owed).min(0);
    }
    places
}

/// Each child is in the middle of an equal share of the row, as tabs are.
fn is_shared_evenly(children: &[Node], row: Area) -> bool {
    let share = row.width() / children.len() as i32;
    let is_in_its_middle = |(index, child): (usize, &Node)| {
        let is_bare = child.is_plain_group() || matches!(child.content, Content::Text(_));
        let is_placed = (child.area.centre().0 - row.left - share * index as i32 - share / 2).abs() <= ALIGNED * 2;
        is_placed && (is_bare || (child.area.width() - share).abs() <= ALIGNED * 2)
    };
    children.len() > 1 && children.iter().enumerate().all(is_in_its_middle)
}

fn row(node: &Node, own: &mut Place, inner: Area, is_even: bool) -> Vec<Place> {
    let children = &node.children;
    let mut places: Vec<_> = children.iter().map(Place::of).collect();
    for (place, child) in places.iter_mut().zip(children) {
        let above = child.area.top - inner.top;
        let below = inner.bottom - child.area.bottom;
        if (above - below).abs() > ALIGNED + 1 {
            place.style.set("align-self", "flex-start");
            place.space("margin-top", above, None);
        }
    }
    if is_even {
        let share = inner.width() / children.len() as i32;
        for (index, (place, child)) in places.iter_mut().zip(children).enumerate() {
            place.style.set("flex", "1 1 0");
            place.area = Area::sized(inner.left + share * index as i32, child.area.top, share, child.area.height());
            place.is_fluid = true;
            if matches!(child.content, Content::Text(_)) {
                place.style.set("text-align", "center");
            }
        }
        return places;
    }
    let spaces = gaps(&mut own.style, children.windows(2).map(|pair| pair[1].area.left - pair[0].area.right).collect());
    let within = if own.is_fluid { Some(inner.width()) } else { None };
    let widest = (0..spaces.len()).max_by_key(|index| spaces[*index]).filter(|index| spaces[*index] > MAX_FIXED_SPACE);
    let is_rigid = |child: &&Node| !is_elastic(child) && !matches!(child.content, Content::Text(_));
    let rigid: i32 = children.iter().filter(is_rigid).map(|child| child.area.width()).sum();
    let is_crowded = own.is_fluid && rigid as f32 > inner.width() as f32 * MAX_RIGID_SHARE;
    let reaches_end = children.last().is_some_and(|last| inner.right - last.area.right <= ALIGNED);
    for (index, child) in children.iter().enumerate() {
        let place = &mut places[index];
        let before = index.checked_sub(1);
        let is_after_spare_room = own.is_fluid && reaches_end && before.is_some() && before == widest;
        let takes_spare_room = own.is_fluid && reaches_end && Some(index) == widest && child.is_plain_group();
        let space = before.map_or(child.area.left - inner.left, |before| spaces[before]);
        match before {
            Some(before) if is_after_spare_room && children[before].is_plain_group() => {
                place.space("margin-left", px(8), None)
            }
            _ if is_after_spare_room => place.style.set("margin-left", "auto"),
            _ => place.space("margin-left", space, within),
        }
        let is_last_group = own.is_fluid && index + 1 == children.len() && !reaches_end && child.is_plain_group();
        if takes_spare_room || is_last_group {
            place.area.right = if is_last_group { inner.right } else { child.area.right + spaces[index] - px(8) };
        } else if wraps(child) {
            place.style.set("flex", format!("0 1 {}", length(child.area.width() + px(8))));
            continue;
        } else if !is_elastic(child) && (!is_crowded || child.children.is_empty()) {
            if !child.has_words()
                || matches!(child.content, Content::Surface(_))
                || child.area.width() <= MAX_LABEL_WIDTH
            {
                place.style.set("flex", "none");
            }
            continue;
        }
        let grows = takes_spare_room || is_last_group || reaches_end && widest.is_none();
        // Empty room around an icon gives way before any text does.
        let shrink =
            if matches!(child.content, Content::Group) && !child.has_words() && is_elastic(child) { 10 } else { 1 };
        place.style.set("flex", format!("{} {shrink} {}", u8::from(grows), length(place.area.width())));
        if child.children.is_empty() {
            place.style.set("width", "0");
        }
        place.is_fluid = true;
    }
    places
}

/// Sets the node's own padding and size, and returns the places of its children.
pub(crate) fn lay_out(node: &Node, own: &mut Place) -> Vec<Place> {
    let border = if matches!(node.content, Content::Surface(surface) if matches!(surface.edge, Edge::Border(_))) {
        px(1)
    } else {
        0
    };
    let outer = own.area.grown(-border, -border);
    if !node.is_plain_group() {
        own.style.set("min-height", length(own.area.height()));
        if !own.is_fluid {
            own.style.set("min-width", length(own.area.width()));
        }
    }
    let Some(content) = Area::around(node.children.iter().map(|child| child.area)) else { return vec![] };
    let top = (content.top - outer.top).max(0);
    let bottom = (outer.bottom - content.bottom).max(0);
    let left = (content.left - outer.left).max(0);
    let right = (outer.right - content.right).max(0);
    let is_row = node.direction == Direction::Row;
    let is_even = is_row && own.is_fluid && is_shared_evenly(&node.children, outer);
    let is_packed = node.children.windows(2).all(|pair| pair[1].area.left - pair[0].area.right <= MAX_FIXED_SPACE);
    let is_on_axis = |child: &Node| (child.area.centre().0 - outer.centre().0).abs() <= ALIGNED && !is_elastic(child);
    let is_label = if is_row { node.meaning.is_button && is_packed } else { node.children.iter().all(is_on_axis) };
    let is_centred = (left - right).abs() <= ALIGNED * 2 && (left > MAX_FIXED_SPACE || is_label && left > ALIGNED);
    let is_in_middle = (top - bottom).abs() <= ALIGNED + 1 && !node.is_plain_group();

    let margin = if left <= MAX_FIXED_SPACE { left } else { 0 };
    let (left, right) = match () {
        _ if is_even || is_centred => (0, 0),
        _ if !own.is_fluid => (left, right),
        _ if right <= MAX_FIXED_SPACE => (margin, right),
        _ => (margin, margin.min(px(16))),
    };
    // A font is never quite as wide as it was measured.
    let ends_in_text = node.children.last().is_some_and(|last| matches!(last.content, Content::Text(_)));
    let right = if is_row && ends_in_text && is_packed { (right - TEXT_SLACK).max(0) } else { right };
    let (top, bottom) = if is_in_middle { (0, 0) } else { (top, bottom.min(top).min(px(16))) };
    if is_in_middle && !is_row && content.height() + ALIGNED < outer.height() {
        own.style.set("justify-content", "center");
    }
    if [top, right, bottom, left].iter().any(|side| *side >= px(1)) {
        let sides = [top, right, bottom, left].map(length);
        let count = if sides[0] == sides[2] && sides[1] == sides[3] { 2 } else { 4 };
        own.style.set("padding", sides[..count].join(" "));
    }
    let inner = Area {
        left: outer.left + left,
        top: outer.top + top,
        right: outer.right - right,
        bottom: outer.bottom - bottom,
    };
    if !is_row {
        return column(node, own, inner);
    }
    if is_centred && !is_even {
        own.style.set("justify-content", "center");
        let mut tight = Place { is_fluid: false, ..own.clone() };
        let places = row(node, &mut tight, Area { left: content.left, right: content.right, ..inner }, false);
        own.style = tight.style;
        return places;
    }
    row(node, own, inner, is_even)
}

/// The page is as high as any screen, and a bar at its bottom stays there.
pub(crate) fn lay_out_page(page: &Node) -> (Place, Vec<Place>) {
    let mut own = Place { is_fluid: true, ..Place::of(page) };
    let mut places = lay_out(page, &mut own);
    own.style.set("min-height", "100vh");
    if let Some((place, last)) = places.last_mut().zip(page.children.last())
        && page.direction == Direction::Column
        && page.children.len() > 1
        && last.area.height() <= MAX_BAR_HEIGHT
        && page.area.bottom - last.area.bottom <= MAX_FIXED_SPACE
        && !last.meaning.is_list_item
    {
        place.style.set("margin-top", "auto");
    }
    (own, places)
}

/// From the side of its parent that it is nearest to.
pub(crate) fn over(node: &Node, parent: &Node, within: Area) -> Place {
    let mut place = Place::of(node);
    // A text that was read from the screenshot was not hidden there.
    let mut texts = parent.children.iter().flat_map(Node::all).filter_map(Node::lettering);
    if texts.any(|text| text.ink.share_in(node.area) > 0.3) {
        place.style.set("z-index", "-1");
    }
    let Area { left, top, right, .. } = node.area;
    place.style.set("position", "absolute");
    place.style.set("top", length(top - within.top));
    if is_elastic(node) {
        place.style.set("left", percent(left - within.left, within.width()));
        place.style.set("width", percent(right - left, within.width()));
        place.is_fluid = true;
    } else if left - within.left <= within.right - right {
        place.style.set("left", length(left - within.left));
    } else {
        place.style.set("right", length(within.right - right));
    }
    place
}
