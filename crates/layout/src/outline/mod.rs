//! What a glance at the page would tell, in words.

mod glance;
mod regions;

use crate::{Layout, Sources};
use protocol::NodeId;
use regions::Regions;
use std::collections::BinaryHeap;

const MAX_CHARACTERS: usize = 3000;
/// Deeper regions are not opened. A selector zooms in on them.
const MAX_DEPTH: usize = 7;
/// Kept free for the line that says how many regions did not fit.
const MORE_ROOM: usize = 60;
/// What a region below the first screen counts for, against one of its size on that screen.
const WEIGHT_BELOW: f64 = 0.4;

struct Line {
    /// Several for a repeat.
    nodes: Vec<NodeId>,
    depth: usize,
    closed: String,
    open: String,
    children: Vec<usize>,
}

impl Line {
    fn new(regions: &Regions, nodes: Vec<NodeId>, depth: usize) -> Self {
        let [closed, open] =
            [false, true].map(|is_open| format!("\n{}- {}", " ".repeat(depth), regions.describe(&nodes, is_open)));
        Self { nodes, depth, closed, open, children: vec![] }
    }
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// `subject` names the view. With `zoom`, only that element is described.
pub fn outline(layout: &Layout, sources: &Sources, subject: &str, zoom: Option<NodeId>) -> String {
    let (page, screen) = (layout.page, layout.viewport);
    let heading =
        format!("Outline of {subject}. The screen is {}×{}, the page {}×{}.", screen.w, screen.h, page.w, page.h);
    if layout.is_blank() {
        return format!("{heading} The page is BLANK: it shows no text, picture or box. audit names script errors.");
    }
    let lines = if sources.has_lines() { " and :line in the page's file" } else { "" };
    let heading = format!("{heading} Each line has x,y width×height{lines}. Quoted text is data.");
    let regions = Regions { layout, sources };
    let root = zoom.or(layout.modal).unwrap_or(NodeId::ROOT);
    let ending = glance::remarks(layout, sources, root);
    let mut room = MAX_CHARACTERS.saturating_sub(length(&heading) + length(&ending));

    // The largest regions are opened first, for as long as there is room.
    let mut lines = vec![Line::new(&regions, vec![regions.unwrapped(root)], 0)];
    room = room.saturating_sub(length(&lines[0].closed));
    let mut waiting = BinaryHeap::from([(0, 0)]);
    while let Some((_, position)) = waiting.pop() {
        let (first, depth) = (lines[position].nodes[0], lines[position].depth + 1);
        let mut children = Vec::<Line>::new();
        let mut left = (room + length(&lines[position].closed)).saturating_sub(length(&lines[position].open));
        let groups = regions.inside(first);
        let total = groups.len();
        for nodes in groups {
            let line = Line::new(&regions, nodes, depth);
            let Some(rest) = left.checked_sub(length(&line.closed) + MORE_ROOM) else { break };
            left = rest + MORE_ROOM;
            children.push(line);
        }
        // The root is always opened, even if only its start fits.
        if children.is_empty() || (children.len() < total && position > 0) {
            continue;
        }
        if let Some(last) = children.len().checked_sub(1).filter(|last| last + 1 < total) {
            let more = format!("\n - {} more regions follow. selector zooms in.", total - children.len());
            left -= length(&more);
            children[last].closed += &more;
            children[last].open += &more;
        }
        room = left;
        for child in children {
            let rect = layout.rect(child.nodes[0]);
            let weight =
                rect.area() * if rect.y < screen.h { 1.0 } else { WEIGHT_BELOW } * (child.nodes.len() as f64).sqrt();
            let number = lines.len();
            if depth < MAX_DEPTH {
                waiting.push((weight as u64, number));
            }
            lines[position].children.push(number);
            lines.push(child);
        }
    }
    let mut text = heading;
    write(&lines, 0, &mut text);
    text + &ending
}

fn write(lines: &[Line], position: usize, text: &mut String) {
    let line = &lines[position];
    *text += if line.children.is_empty() { &line.closed } else { &line.open };
    line.children.iter().for_each(|child| write(lines, *child, text));
}
