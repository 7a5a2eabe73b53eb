//! Divides a page into regions and repeats, and describes each in one line.

use crate::{Layout, Paragraph, Sources};
use ports::excerpt;
use protocol::{NodeId, Rect};
use std::collections::HashMap;

/// A region with at most this many nodes, and this height, is alike to another by its class alone.
const MAX_SMALL_NODES: usize = 6;
const MAX_SMALL_HEIGHT: f64 = 100.0;
/// A region with more nodes is a section, and no member of a repeat.
const MAX_MEMBER_NODES: usize = 60;
/// In pixels. Sizes that differ by less than these are the same.
const WIDTH_TOLERANCE: f64 = 8.0;
const HEIGHT_TOLERANCE: f64 = 2.0;
const MIN_SCROLL: f64 = 2.0;
/// How many of each a line names before it counts the rest.
const NAMED_TEXTS: usize = 3;
const NAMED_MEMBERS: usize = 5;
const NAMED_EXCEPTIONS: usize = 2;
/// In characters. The more quotations a line has, the shorter each is.
const MAX_NAME: usize = 40;
const MAX_ONLY_TEXT: usize = 36;
const MAX_VALUE: usize = 24;
const MAX_TEXT: usize = 18;
const MAX_MEMBER_TEXT: usize = 14;

pub(super) struct Regions<'a> {
    pub layout: &'a Layout<'a>,
    pub sources: &'a Sources<'a>,
}

pub(super) fn place(rect: Rect) -> String {
    format!("{:.0},{:.0} {}", rect.x, rect.y, size(rect))
}

fn size(rect: Rect) -> String {
    format!("{:.0}×{:.0}", rect.w, rect.h)
}

fn quoted(paragraph: &Paragraph, limit: usize) -> String {
    let lines = if paragraph.rows.len() > 1 { format!(" ({} lines)", paragraph.rows.len()) } else { String::new() };
    format!("{:?}{lines}", excerpt(&paragraph.words, limit))
}

impl Regions<'_> {
    /// The children that draw something and are no part of a line of text.
    fn parts(&self, node: NodeId) -> Vec<NodeId> {
        let layout = self.layout;
        let is_closed = |node| layout.is_picture(node) || layout.is_field(node);
        let mut parts = Vec::new();
        if is_closed(node) {
            return parts;
        }
        // A loop, since a page can nest its elements deeper than the stack allows.
        let mut rest = layout.subtree(node);
        rest.next();
        while let Some(inner) = rest.next() {
            let draws_box = layout.draws_box(inner);
            let is_wrapper = !layout.is_shown(inner) || (layout.is_inline(inner) && !draws_box);
            if !is_wrapper && (draws_box || layout.drawn_extent(inner).is_some()) {
                parts.push(inner);
            }
            if !is_wrapper || is_closed(inner) {
                rest.start = layout.subtree(inner).end;
            }
        }
        parts
    }

    /// Past wrappers that draw nothing and hold one thing.
    pub fn unwrapped(&self, mut node: NodeId) -> NodeId {
        let layout = self.layout;
        while let [only] = self.parts(node)[..] {
            let has_own_text = layout.paragraphs_in(node).iter().any(|paragraph| paragraph.block == node);
            if has_own_text || layout.is_surface(node) || layout.is_control(node) || self.hidden_part(node).is_some() {
                break;
            }
            node = only;
        }
        node
    }

    /// In reading order. The members of a repeat come together.
    pub fn inside(&self, node: NodeId) -> Vec<Vec<NodeId>> {
        let layout = self.layout;
        if layout.is_control(node) && layout.paragraphs_in(node).len() < 2 {
            return vec![];
        }
        let mut groups = Vec::<Vec<NodeId>>::new();
        for part in self.parts(node) {
            match groups.last_mut() {
                Some(group) if self.are_alike(group[0], part) => group.push(part),
                _ => groups.push(vec![part]),
            }
        }
        groups.iter_mut().filter(|group| group.len() == 1).for_each(|group| group[0] = self.unwrapped(group[0]));
        groups
    }

    /// Large sections share a class and little else, so their insides must agree too.
    fn are_alike(&self, one: NodeId, other: NodeId) -> bool {
        let layout = self.layout;
        let is_small = |node| layout.subtree(node).len() <= MAX_SMALL_NODES && layout.rect(node).h <= MAX_SMALL_HEIGHT;
        let tags = |node| {
            let mut tags: Vec<_> = layout.items(node).into_iter().map(|item| layout.tag(item)).collect();
            tags.dedup();
            tags
        };
        let sizes = [one, other].map(|node| layout.subtree(node).len());
        let is_row = matches!(layout.tag(one), "li" | "tr") || (layout.tag(one) == "a" && is_small(one));
        let is_kin = layout.family(one) == layout.family(other);
        layout.tag(one) == layout.tag(other)
            && (is_row
                || is_kin && is_small(one) && is_small(other)
                || is_kin
                    && (layout.rect(one).w - layout.rect(other).w).abs() < WIDTH_TOLERANCE
                    && sizes[0].max(sizes[1]) <= MAX_MEMBER_NODES
                    && tags(one) == tags(other))
    }

    /// How far a scroller's content goes past its box.
    fn hidden_part(&self, node: NodeId) -> Option<String> {
        let layout = self.layout;
        layout.facts[node].scroller.filter(|scroller| *scroller == node)?;
        let (content, rect) = (layout.drawn_extent(node)?, layout.rect(node));
        let ways = [("sideways", content.right() - rect.right()), ("down", content.bottom() - rect.bottom())];
        let ways: Vec<_> = ways
            .iter()
            .filter(|(_, more)| *more > MIN_SCROLL)
            .map(|(way, more)| format!("{more:.0} px {way}"))
            .collect();
        (!ways.is_empty()).then(|| format!("scrolls {}", ways.join(" and ")))
    }

    /// An open region leaves its content to the lines below it.
    pub fn describe(&self, nodes: &[NodeId], is_open: bool) -> String {
        let (layout, node) = (self.layout, nodes[0]);
        let (name, line) = (layout.name(node), self.sources.line_mark(layout, node));
        if nodes.len() > 1 {
            let intro = if is_open { "; the first holds:" } else { "" };
            let (tag, class) = layout.family(node);
            let name = excerpt(format!("{tag}.{class}").trim_end_matches('.'), MAX_NAME);
            return format!("{}× {name} {}{line} {}{intro}", nodes.len(), place(layout.rect(node)), self.repeat(nodes));
        }
        let position = layout.style(node).position;
        let mut traits = Vec::new();
        if position.stays_put() {
            traits.push(position.to_string());
        }
        if layout.is_card(node) {
            traits.push("card".into());
        }
        traits.extend(self.hidden_part(node));
        traits.extend(self.content(node, is_open));
        format!("{name} {}{line} {}", place(layout.rect(node)), traits.join(", ")).trim_end().into()
    }

    fn content(&self, node: NodeId, is_open: bool) -> Option<String> {
        let layout = self.layout;
        if layout.is_field(node) {
            return layout.nodes[node].text.as_ref().map(|text| format!("{:?}", excerpt(&text.words, MAX_VALUE)));
        }
        if let Some(text) = layout.nodes[node].text.as_ref().filter(|_| layout.is_inline(node)) {
            return Some(format!("{:?}", excerpt(&text.words, MAX_VALUE)));
        }
        let all = layout.paragraphs_in(node);
        if layout.tag(node) == "svg" {
            let marks = layout.subtree(node).filter(|inner| layout.nodes[*inner].shape.is_some()).count();
            return (marks > 0).then(|| format!("marks: {marks}, labels: {}", all.len()));
        }
        let own: Vec<_> = all.iter().filter(|paragraph| !is_open || paragraph.block == node).collect();
        match own[..] {
            [] => None,
            [only] => Some(format!("{} {}px", quoted(only, MAX_ONLY_TEXT), layout.font_size(only.parts[0]))),
            _ => {
                let more =
                    if own.len() > NAMED_TEXTS { format!(" +{}", own.len() - NAMED_TEXTS) } else { String::new() };
                Some(
                    own.iter()
                        .take(NAMED_TEXTS)
                        .map(|paragraph| quoted(paragraph, MAX_TEXT))
                        .collect::<Vec<_>>()
                        .join(" ")
                        + &more,
                )
            }
        }
    }

    fn repeat(&self, members: &[NodeId]) -> String {
        let layout = self.layout;
        let top = layout.rect(members[0]).centre().1;
        let columns = members.iter().filter(|member| layout.rect(**member).y < top).count();
        let way = match columns {
            1 => "stacked".into(),
            columns if columns == members.len() => "in a row".into(),
            columns => format!("in {columns} columns"),
        };
        let names = members.iter().filter_map(|member| layout.paragraphs_in(*member).first());
        let names: String = names
            .take(NAMED_MEMBERS)
            .map(|paragraph| format!(" {:?}", excerpt(&paragraph.words, MAX_MEMBER_TEXT)))
            .collect();
        let more = if members.len() > NAMED_MEMBERS && !names.is_empty() { " …" } else { "" };
        format!("{way}{names}{more}{}", self.differences(members))
    }

    /// How members differ from the most usual height and number of wrapped lines.
    fn differences(&self, members: &[NodeId]) -> String {
        let layout = self.layout;
        let wrapped = |member: NodeId| layout.paragraphs_in(member).iter().filter(|paragraph| paragraph.wraps);
        let shape = |member: NodeId| {
            (
                (layout.rect(member).h / HEIGHT_TOLERANCE).round() as i64,
                wrapped(member).map(|paragraph| paragraph.rows.len()).sum::<usize>(),
            )
        };
        let mut counts = HashMap::<_, usize>::new();
        members.iter().for_each(|member| *counts.entry(shape(*member)).or_default() += 1);
        let usual =
            counts.into_iter().max_by_key(|(shape, count)| (*count, std::cmp::Reverse(*shape))).map(|(shape, _)| shape);
        let odd: Vec<_> = members.iter().enumerate().filter(|(_, member)| Some(shape(**member)) != usual).collect();
        let describe = |(position, member): &(usize, &NodeId)| {
            let wraps = wrapped(**member)
                .next()
                .map_or(String::new(), |paragraph| format!(" with {}", quoted(paragraph, MAX_TEXT)));
            format!("; #{} is {}{wraps}", position + 1, size(layout.rect(**member)))
        };
        let more = if odd.len() > NAMED_EXCEPTIONS {
            format!("; {} more differ", odd.len() - NAMED_EXCEPTIONS)
        } else {
            String::new()
        };
        odd.iter().take(NAMED_EXCEPTIONS).map(describe).collect::<String>() + &more
    }
}
