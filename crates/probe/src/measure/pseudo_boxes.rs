//! Where a `::before` or an `::after` is. The browser gives its size and its offsets, but no rectangle.
//!
//! A positioned one is placed exactly. One in the flow is placed by the content beside it, and so never lies over that.

use super::{flat_tree, words};
use crate::dom::{self, Style};
use gloo_utils::window;
use protocol::{Point, Rect};
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};

/// With any of these, an element holds even its fixed descendants.
const HOLDING_PROPERTIES: &[&str] =
    &["transform", "translate", "rotate", "scale", "perspective", "filter", "backdrop-filter"];
/// This many of its first letters tell which way a text runs.
const SAMPLED_LETTERS: usize = 80;
const MAX_LINES: f64 = 50.0;

pub fn pixels(style: &Style, name: &str) -> Option<f64> {
    style.get(name).strip_suffix("px")?.parse().ok()
}

fn length(style: &Style, name: &str) -> f64 {
    pixels(style, name).unwrap_or_default()
}

pub fn is_detached(style: &Style) -> bool {
    matches!(style.get("position").as_str(), "absolute" | "fixed")
}

/// Border and padding together, clockwise from the top.
fn edges(style: &Style) -> [f64; 4] {
    ["top", "right", "bottom", "left"]
        .map(|side| length(style, &format!("border-{side}-width")) + length(style, &format!("padding-{side}")))
}

pub fn content_box(rect: Rect, style: &Style) -> Rect {
    let [top, right, bottom, left] = edges(style);
    Rect { x: rect.x + left, y: rect.y + top, w: rect.w - left - right, h: rect.h - top - bottom }
}

/// Of its border box. An inline box has none in its style.
fn size_of(style: &Style) -> Option<Point> {
    let (width, height) = (pixels(style, "width")?, pixels(style, "height")?);
    let [top, right, bottom, left] = if style.get("box-sizing") == "border-box" { [0.0; 4] } else { edges(style) };
    Some((width + left + right, height + top + bottom))
}

fn holds_positioned(element: &Element, is_fixed: bool) -> bool {
    let style = Style::of(element);
    let is_contained =
        |contain: String| ["layout", "paint", "content", "strict"].iter().any(|kind| contain.contains(kind));
    let holds = (!is_fixed && style.get("position") != "static")
        || HOLDING_PROPERTIES.iter().any(|name| style.get(name) != "none")
        || style.get("will-change").contains("transform")
        || is_contained(style.get("contain"));
    holds && style.get("display") != "contents"
}

/// Before its own transform.
pub fn detached(element: &Element, style: &Style) -> Option<Rect> {
    let (w, h) = size_of(style)?;
    let x = pixels(style, "left")? + length(style, "margin-left");
    let y = pixels(style, "top")? + length(style, "margin-top");
    let is_fixed = style.get("position") == "fixed";
    let Some(holder) = flat_tree::lineage(element).find(|outer| holds_positioned(outer, is_fixed)) else {
        let scrolled = if is_fixed { (0.0, 0.0) } else { (window().scroll_x().ok()?, window().scroll_y().ok()?) };
        return Some(Rect { x: x - scrolled.0, y: y - scrolled.1, w, h });
    };
    let number = |name| dom::property(&holder, name).as_f64().unwrap_or_default();
    let whole = dom::rect(&holder);
    // A transform may have scaled the holder. Its own width is rounded to a pixel.
    let laid_out = number("offsetWidth");
    let scale = if laid_out > 0.0 && (whole.w - laid_out).abs() > 1.0 { whole.w / laid_out } else { 1.0 };
    let corner = holder.get_client_rects().get(0).map_or(whole, dom::to_rect);
    // The root's scrolling is in its rectangle already.
    let scrolled =
        if holder.parent_element().is_none() { (0.0, 0.0) } else { (number("scrollLeft"), number("scrollTop")) };
    Some(Rect {
        x: corner.x + (x + number("clientLeft") - scrolled.0) * scale,
        y: corner.y + (y + number("clientTop") - scrolled.1) * scale,
        w: w * scale,
        h: h * scale,
    })
}

fn pieces_in_flow(node: &Node) -> Vec<Rect> {
    match node.dyn_ref::<Element>() {
        Some(element) if is_detached(&Style::of(element)) => vec![],
        Some(element) => dom::rects_in(Some(element.get_client_rects())),
        None => words::lines_of(node),
    }
}

/// The first piece of the element's own content, or the last.
fn neighbour(element: &Element, is_before: bool) -> Option<Rect> {
    let children = flat_tree::child_nodes(element);
    if is_before {
        children.iter().find_map(|child| pieces_in_flow(child).first().copied())
    } else {
        children.iter().rev().find_map(|child| pieces_in_flow(child).last().copied())
    }
}

fn share_of(alignment: &str) -> f64 {
    if alignment.ends_with("center") {
        0.5
    } else if alignment.ends_with("end") || alignment.ends_with("right") {
        1.0
    } else {
        0.0
    }
}

/// How much of a box's spare room comes before its only content: from the start of the line, and from the top.
fn alignment(style: &Style) -> Point {
    let display = style.get("display");
    let share = |name| share_of(&style.get(name));
    if display.ends_with("grid") {
        (share("justify-items").max(share("justify-content")), share("align-items").max(share("align-content")))
    } else if !display.ends_with("flex") {
        (share("text-align"), share("align-content"))
    } else if style.get("flex-direction").starts_with("row") {
        (share("justify-content"), share("align-items"))
    } else {
        (share("align-items"), share("justify-content"))
    }
}

fn aligned((w, h): Point, room: Rect, (across, down): Point) -> Rect {
    Rect { x: room.x + (room.w - w) * across, y: room.y + (room.h - h) * down, w, h }
}

fn wraps(style: &Style) -> bool {
    !matches!(style.get("white-space").as_str(), "nowrap" | "pre")
}

/// The margin box of a pseudo-element in the flow, in a world where lines start at the left.
fn beside(neighbour: Rect, (w, h): Point, room: Rect, is_before: bool, [outer, own]: [&Style; 2]) -> Rect {
    let display = outer.get("display");
    let is_row = display.ends_with("flex") && outer.get("flex-direction").starts_with("row");
    let (across, down) = alignment(outer);
    let end = if is_before { 0.0 } else { 1.0 };
    let in_line = |gap: f64| if is_before { neighbour.x - gap - w } else { neighbour.right() + gap };
    if is_row {
        let at_edge = aligned((w, h), room, (end, down));
        let next_to = in_line(length(outer, "column-gap"));
        let is_at_edge = across == end || outer.get("justify-content") == "space-between";
        let apart = if is_before { at_edge.x.min(next_to) } else { at_edge.x.max(next_to) };
        // A row that wraps has put it on a line of its own.
        let has_wrapped = outer.get("flex-wrap") != "nowrap" && apart != at_edge.x;
        if has_wrapped {
            return aligned((w, h), room, (0.0, end));
        }
        return Rect { x: if is_at_edge { apart } else { next_to }, ..at_edge };
    }
    if display.ends_with("grid") {
        let is_in_same_row = if is_before { neighbour.x > room.x + w } else { neighbour.right() + w <= room.right() };
        return aligned((w, h), room, if is_in_same_row { (end, down) } else { (across, end) });
    }
    if own.get("float") != "none" {
        let is_at_end = (own.get("float") == "right") != (outer.get("direction") == "rtl");
        return aligned((w, h), room, (if is_at_end { 1.0 } else { 0.0 }, 0.0));
    }
    let is_inline = own.get("display").starts_with("inline");
    let on_own_line = Rect {
        y: if is_before { room.y } else { neighbour.bottom() },
        ..aligned((w, h), room, (if is_inline || display.ends_with("flex") { across } else { 0.0 }, 0.0))
    };
    let same_line = Rect { x: in_line(0.0), y: neighbour.centre().1 - h / 2.0, w, h };
    let fits = same_line.x >= room.x - 1.0 && same_line.right() <= room.right() + 1.0;
    let spare_height = if is_before { neighbour.y - room.y } else { room.bottom() - neighbour.bottom() };
    if is_inline && (fits || !wraps(own) || spare_height < h / 2.0) { same_line } else { on_own_line }
}

/// Latin words keep their order among themselves, also on a line that starts at the right.
fn joins_left_to_right_run(element: &Element, style: &Style) -> bool {
    let is_right_to_left = |letter: char| ('\u{590}'..'\u{900}').contains(&letter);
    style.get("display") == "inline"
        && !style.get("content").contains(is_right_to_left)
        && !dom::short_text(element, SAMPLED_LETTERS).contains(is_right_to_left)
}

/// Before its own transform. `line` has the size of its words on one line.
pub fn in_flow(element: &Element, style: &Style, is_before: bool, line: Rect) -> Option<Rect> {
    let outer = Style::of(element);
    let is_right_to_left = outer.get("direction") == "rtl" && !joins_left_to_right_run(element, style);
    let from_start = |rect: Rect| if is_right_to_left { rect.mirrored_in(0.0) } else { rect };
    let pieces = dom::rects_in(Some(element.get_client_rects()));
    let room = from_start(content_box(*if is_before { pieces.first() } else { pieces.last() }?, &outer));

    let [top, right, bottom, left] = edges(style);
    let inline_width = if wraps(style) { (line.w + left + right).min(room.w) } else { line.w + left + right };
    let own_size = size_of(style).filter(|_| style.get("display") != "inline");
    let (w, h) = own_size.unwrap_or((inline_width, line.h + top + bottom));
    let [start, end, above, below] =
        ["inline-start", "inline-end", "top", "bottom"].map(|side| length(style, &format!("margin-{side}")));
    let size = (w + start + end, h + above + below);
    let margin_box = if outer.get("display") == "inline" {
        aligned(size, room, (if is_before { 0.0 } else { 1.0 }, 0.5))
    } else if let Some(neighbour) = neighbour(element, is_before) {
        beside(from_start(neighbour), size, room, is_before, [&outer, style])
    } else {
        alone(size, room, &outer)
    };
    let rect = from_start(Rect { x: margin_box.x + start, y: margin_box.y + above, w, h });
    if style.get("position") == "relative" {
        return Some(Rect { x: rect.x + length(style, "left"), y: rect.y + length(style, "top"), ..rect });
    }
    Some(rect)
}

/// Where the only content of a box is.
fn alone((w, h): Point, room: Rect, style: &Style) -> Rect {
    let display = style.get("display");
    let (across, down) = alignment(style);
    if display.ends_with("flex") || display.ends_with("grid") {
        return aligned((w, h), room, (across, down));
    }
    // A line that is too long starts at the start, whatever its alignment.
    let rect = aligned((w, h), room, (if w > room.w { 0.0 } else { across }, down));
    let leading = pixels(style, "line-height").filter(|_| down == 0.0).map_or(0.0, |height| (height - h) / 2.0);
    Rect { y: rect.y + if h < room.h { leading } else { 0.0 }, ..rect }
}

/// The lines of a pseudo-element's words, whose box is `rect`. `line` has their size on one line.
pub fn lines_in(rect: Rect, style: &Style, words: &str, line: Rect) -> Vec<Rect> {
    let room = content_box(rect, style);
    let may_wrap = wraps(style) && words.trim().contains(|letter: char| " -/".contains(letter) || letter >= '\u{2e80}');
    if style.get("display") == "inline" {
        return vec![if may_wrap { room } else { Rect { w: line.w.max(room.w), ..room } }];
    }
    if line.w <= room.w + 1.0 || !may_wrap || room.w < line.h {
        let placed = alone((if may_wrap { line.w.min(room.w.max(line.h)) } else { line.w }, line.h), room, style);
        let is_mirrored = style.get("direction") == "rtl";
        return vec![if is_mirrored { placed.mirrored_in(room.x + room.right()) } else { placed }];
    }
    let pitch = pixels(style, "line-height").unwrap_or(line.h);
    let count = (line.w / room.w).ceil().min(MAX_LINES) as u32;
    (0..count)
        .map(|row| Rect { y: room.y + pitch * f64::from(row) + (pitch - line.h) / 2.0, h: line.h, ..room })
        .collect()
}

fn numbers_in(value: &str, whole: [f64; 2]) -> Option<Vec<f64>> {
    let number = |(position, word): (usize, &str)| match word.strip_suffix('%') {
        Some(percent) => Some(percent.parse::<f64>().ok()? / 100.0 * whole[position % 2]),
        None => word.trim_end_matches("px").trim_end_matches("deg").parse().ok(),
    };
    value.split([' ', ',']).filter(|word| !matches!(*word, "" | "none")).enumerate().map(number).collect()
}

/// Gives the rectangle around a part of the box `rect` once it is transformed. Nothing if the style cannot be read.
pub fn transform_of(style: &Style, rect: Rect) -> Option<impl Fn(Rect) -> Rect + use<>> {
    let numbers = |value: &str| numbers_in(value, [rect.w, rect.h]);
    let transform = style.get("transform");
    let inside = transform.split_once('(').map_or("", |(_, inside)| inside.trim_end_matches(')'));
    let [a, b, c, d, e, f] = match numbers(inside)?[..] {
        [a, b, c, d, e, f] | [a, b, _, _, c, d, _, _, _, _, _, _, e, f, _, _] => [a, b, c, d, e, f],
        _ => [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
    };
    let pair = |name: &str, neutral: f64, repeats: bool| {
        let values = numbers(&style.get(name))?;
        let first = values.first().copied().unwrap_or(neutral);
        Some((first, values.get(1).copied().unwrap_or(if repeats { first } else { neutral })))
    };
    let (shift, scale) = (pair("translate", 0.0, false)?, pair("scale", 1.0, true)?);
    let (sin, cos) = pair("rotate", 0.0, false)?.0.to_radians().sin_cos();
    let origin = pair("transform-origin", 0.0, false)?;
    let origin = (rect.x + origin.0, rect.y + origin.1);
    let moved = move |(x, y): Point| {
        let (x, y) = (x - origin.0, y - origin.1);
        let (x, y) = ((a * x + c * y + e) * scale.0, (b * x + d * y + f) * scale.1);
        Rect { x: origin.0 + shift.0 + x * cos - y * sin, y: origin.1 + shift.1 + x * sin + y * cos, w: 0.0, h: 0.0 }
    };
    Some(move |part: Rect| {
        let others = [(part.right(), part.y), (part.x, part.bottom()), (part.right(), part.bottom())];
        others.into_iter().map(moved).fold(moved((part.x, part.y)), Rect::joined)
    })
}
