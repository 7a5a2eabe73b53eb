//! What strikes the eye first: what dominates, what is empty, and what is out of sight.

use super::regions::place;
use crate::{Layout, Sources};
use ports::excerpt;
use protocol::{NodeId, Rect};

/// The first screen is searched for empty areas in squares of this size.
const CELL: f64 = 20.0;
/// Of the first screen.
const LARGE_SHARE: f64 = 0.12;
/// Along each side of the screen.
const MAX_CELLS: f64 = 200.0;
/// A higher box is a background, on which an area can still be empty.
const MAX_FILLING_HEIGHT: f64 = 200.0;
const NAMED_HEADINGS: usize = 5;
/// In characters.
const MAX_HEADING: usize = 20;

impl Layout<'_> {
    /// It shows no text, picture, field or box.
    pub fn is_blank(&self) -> bool {
        let is_mark = |node| {
            self.is_picture(node)
                || self.is_field(node)
                || self.nodes[node].has_closed_shadow_tree
                || (self.is_surface(node) && self.rect(node).area() < self.viewport.area() / 2.0)
        };
        self.fragments().is_empty() && !self.shown().any(is_mark)
    }
}

pub(super) fn remarks(layout: &Layout, sources: &Sources, root: NodeId) -> String {
    let mut remarks = vec![dominant(layout, sources, root)];
    if root == NodeId::ROOT {
        remarks.extend([empty_area(layout), below_first_screen(layout)]);
    }
    remarks.into_iter().flatten().map(|remark| format!("\n{remark}")).collect()
}

fn dominant(layout: &Layout, sources: &Sources, root: NodeId) -> Option<String> {
    let is_first = |rect: Rect| root != NodeId::ROOT || rect.y < layout.viewport.h;
    let named = |node: NodeId| layout.label(node) + &sources.line_mark(layout, node);
    let mut texts: Vec<_> = layout
        .fragments_in(root)
        .iter()
        .filter(|fragment| is_first(fragment.rect))
        .map(|fragment| fragment.node)
        .collect();
    texts.dedup();
    texts.sort_by(|a, b| layout.font_size(*b).total_cmp(&layout.font_size(*a)));
    let (largest, usual) = (*texts.first()?, layout.font_size(texts[texts.len() / 2]));
    let pictures = layout.subtree(root).filter(|node| layout.is_picture(*node) && layout.is_shown(*node));
    let picture = pictures
        .filter(|node| is_first(layout.rect(*node)) && layout.rect(*node).area() > layout.viewport.area() * LARGE_SHARE)
        .max_by(|a, b| layout.rect(*a).area().total_cmp(&layout.rect(*b).area()));
    let picture = picture.map_or(String::new(), |node| format!(" The largest picture is {}.", named(node)));
    Some(format!(
        "Dominant: {} at {}px, where most text is {usual}px.{picture}",
        named(largest),
        layout.font_size(largest)
    ))
}

/// The largest rectangle of the first screen with no text, picture or small box in it.
fn empty_area(layout: &Layout) -> Option<String> {
    let screen = layout.viewport;
    let [columns, rows] = [screen.w, screen.h].map(|size| (size / CELL).clamp(0.0, MAX_CELLS) as usize);
    let mut is_used = vec![vec![false; columns]; rows];
    let is_mark = |node: &NodeId| {
        layout.is_picture(*node)
            || (layout.is_surface(*node) && !layout.is_card(*node) && layout.rect(*node).h < MAX_FILLING_HEIGHT)
    };
    let marks = layout.shown().filter(is_mark).map(|node| layout.rect(node));
    for rect in marks.chain(layout.fragments().iter().map(|fragment| fragment.rect)).map(|rect| rect.within(screen)) {
        let cells = |start: f64, size: f64| ((start / CELL) as usize, ((start + size) / CELL).ceil() as usize);
        let ((left, right), (top, bottom)) = (cells(rect.x - screen.x, rect.w), cells(rect.y - screen.y, rect.h));
        for row in is_used.iter_mut().take(bottom).skip(top).filter(|_| rect.area() > 0.0) {
            row.iter_mut().take(right).skip(left).for_each(|cell| *cell = true);
        }
    }
    let (mut heights, mut largest) = (vec![0.0; columns], Rect::default());
    for (row, cells) in is_used.iter().enumerate() {
        heights
            .iter_mut()
            .zip(cells)
            .for_each(|(height, is_used)| *height = if *is_used { 0.0 } else { *height + CELL });
        for left in 0..columns {
            let mut h = f64::INFINITY;
            for (more, height) in heights[left..].iter().enumerate() {
                h = h.min(*height);
                let rect =
                    Rect { x: left as f64 * CELL, y: (row + 1) as f64 * CELL - h, w: (more + 1) as f64 * CELL, h };
                largest = if rect.area() > largest.area() { rect } else { largest };
            }
        }
    }
    let share = largest.area() / screen.area();
    if share > LARGE_SHARE {
        return Some(format!("Empty: {}, which is {:.0}% of the first screen.", place(largest), share * 100.0));
    }
    None
}

fn below_first_screen(layout: &Layout) -> Option<String> {
    let below: Vec<_> =
        layout.paragraphs().iter().filter(|paragraph| paragraph.rows[0].y >= layout.viewport.h).collect();
    if below.is_empty() {
        return None;
    }
    let headings: Vec<_> = below.iter().filter(|paragraph| layout.is_heading(paragraph.block)).collect();
    let named = if headings.is_empty() { below.iter().take(1).collect() } else { headings };
    let names: Vec<_> = named
        .iter()
        .take(NAMED_HEADINGS)
        .map(|paragraph| format!("{:?}", excerpt(&paragraph.words, MAX_HEADING)))
        .collect();
    Some(format!("Below the first screen: {} texts, among them {}.", below.len(), names.join(", ")))
}
