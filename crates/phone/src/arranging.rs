//! Orders each node's children as a column or a row, by cutting along the gaps between them, and finds the lists.

use crate::{
    area::{Area, px},
    node::{Content, Direction, Node},
};
use std::mem::{Discriminant, discriminant, take};

/// No screen needs more rows inside columns than this.
const MAX_DEPTH: usize = 40;
const MIN_REPEATS: usize = 3;
/// The smallest few children are tried as the one that lies over the others.
const MAX_OVERLAY_TRIALS: usize = 24;

/// From where to where a node keeps others away. Boxes may overlap a little, and lines of text more.
fn extent(node: &Node, direction: Direction) -> (i32, i32) {
    let Area { left, top, right, bottom } = node.area;
    let (from, to) = if direction == Direction::Column { (top, bottom) } else { (left, right) };
    let slack = if direction == Direction::Column && !matches!(node.content, Content::Picture) { px(3) } else { px(1) };
    let slack = slack.min((to - from) / 4);
    (from + slack, to - slack)
}

fn has_gap<'a>(nodes: impl Iterator<Item = &'a Node>, direction: Direction) -> bool {
    let mut extents: Vec<_> = nodes.map(|node| extent(node, direction)).collect();
    extents.sort_unstable();
    let mut end = extents.first().map_or(0, |first| first.1);
    extents.iter().skip(1).any(|(from, to)| {
        let is_after = *from >= end;
        end = end.max(*to);
        is_after
    })
}

fn direction_of<'a>(nodes: impl Iterator<Item = &'a Node> + Clone) -> Option<Direction> {
    [Direction::Column, Direction::Row].into_iter().find(|direction| has_gap(nodes.clone(), *direction))
}

fn bands(mut nodes: Vec<Node>, direction: Direction) -> Vec<Vec<Node>> {
    nodes.sort_by_key(|node| extent(node, direction));
    let mut bands: Vec<Vec<Node>> = Vec::new();
    let mut end = i32::MIN;
    for node in nodes {
        let (from, to) = extent(&node, direction);
        match bands.last_mut() {
            Some(band) if from < end => band.push(node),
            _ => bands.push(vec![node]),
        }
        end = end.max(to);
    }
    bands
}

/// The children overlap. A group that only the tree gave is opened, and otherwise one child is lifted off.
fn untangle(node: &mut Node) {
    let children = &mut node.children;
    let can_open = |child: &Node| matches!(child.content, Content::Group) && !child.children.is_empty();
    let groups = (0..children.len()).filter(|index| can_open(&children[*index]));
    let plain = groups.clone().find(|index| children[*index].is_plain_group());
    if let Some(index) = plain {
        let group = children.remove(index);
        return children.extend(group.children);
    }
    children.sort_by_key(|child| (child.lettering().is_some(), child.area.size()));
    let frees = |lifted: &usize| {
        let others = children.iter().enumerate().filter(|(index, _)| index != lifted);
        direction_of(others.map(|(_, child)| child)).is_some()
    };
    let lifted = (0..children.len().min(MAX_OVERLAY_TRIALS)).find(frees).unwrap_or(0);
    node.overlays.push(children.remove(lifted));
}

/// The kinds of part in a node, in order and without repeats.
fn shape(node: &Node) -> Vec<Discriminant<Content>> {
    let is_telling = |part: &&Node| !matches!(part.content, Content::Group | Content::List | Content::Divider(_));
    let mut kinds: Vec<_> = node.all().into_iter().filter(is_telling).map(|part| discriminant(&part.content)).collect();
    kinds.dedup();
    kinds
}

fn is_repeat(one: &Node, other: &Node, direction: Direction) -> bool {
    let is_near = |one: i32, other: i32| (one - other).abs() * 3 <= one.max(other);
    let is_level = direction == Direction::Row || (one.area.left - other.area.left).abs() <= px(6);
    let has_words = |node: &Node| {
        !node.children.is_empty() && node.all().iter().any(|part| matches!(part.content, Content::Text(_)))
    };
    let is_alike = is_level && is_near(one.area.height(), other.area.height()) && shape(one) == shape(other);
    one.meaning.is_list_item && other.meaning.is_list_item || is_alike && has_words(one) && has_words(other)
}

/// An item with the dividers after it. A button gets an item around it.
fn list_item(mut entry: Vec<Node>, direction: Direction) -> Node {
    entry[0].meaning.is_list_item = false;
    let can_be_item = entry.len() == 1 && !entry[0].meaning.is_button && !entry[0].children.is_empty();
    let mut item = if can_be_item {
        entry.remove(0)
    } else {
        Node { direction: if entry.len() > 1 { direction } else { Direction::Column }, ..Node::group(entry) }
    };
    item.meaning.is_list_item = true;
    item
}

fn with_lists(children: Vec<Node>, direction: Direction) -> Vec<Node> {
    let mut entries: Vec<Vec<Node>> = Vec::new();
    for child in children {
        match entries.last_mut() {
            Some(entry) if matches!(child.content, Content::Divider(_)) => entry.push(child),
            _ => entries.push(vec![child]),
        }
    }
    let mut runs: Vec<Vec<Vec<Node>>> = Vec::new();
    for entry in entries {
        match runs.last_mut() {
            Some(run) if is_repeat(&run[run.len() - 1][0], &entry[0], direction) => run.push(entry),
            _ => runs.push(vec![entry]),
        }
    }
    let mut children = Vec::new();
    for run in runs {
        if run.len() >= if run[0][0].meaning.is_list_item { 2 } else { MIN_REPEATS } {
            let items = run.into_iter().map(|entry| list_item(entry, direction)).collect();
            children.push(Node { content: Content::List, direction, ..Node::group(items) });
        } else {
            children.extend(run.into_iter().flatten());
        }
    }
    children
}

pub(crate) fn arrange(node: &mut Node, depth: usize) {
    loop {
        if let [only] = &mut node.children[..]
            && only.is_plain_group()
        {
            node.children = take(&mut only.children);
            continue;
        }
        if node.children.len() < 2 {
            break;
        }
        match direction_of(node.children.iter()) {
            Some(direction) => {
                node.direction = direction;
                let whole = |mut band: Vec<Node>| if band.len() == 1 { band.remove(0) } else { Node::group(band) };
                if depth < MAX_DEPTH {
                    node.children = bands(take(&mut node.children), direction).into_iter().map(whole).collect();
                }
                break;
            }
            None => untangle(node),
        }
    }
    node.children.iter_mut().chain(&mut node.overlays).for_each(|child| arrange(child, depth + 1));
    // A column in a column adds nothing, unless the app gave it a name.
    let is_needless = |child: &Node| {
        let is_nameless = child.meaning.id.is_empty() || node.area.share_in(child.area) > 0.6;
        let is_column = matches!(child.content, Content::Group) && child.direction == Direction::Column;
        node.direction == Direction::Column
            && is_column
            && child.is_plain_group()
            && child.overlays.is_empty()
            && is_nameless
    };
    let opened = |child: Node| if is_needless(&child) { child.children } else { vec![child] };
    node.children = with_lists(take(&mut node.children), node.direction).into_iter().flat_map(opened).collect();
    if let [only] = &mut node.children[..]
        && matches!(only.content, Content::List)
        && matches!(node.content, Content::Group)
        && !node.meaning.is_button
        && !node.meaning.is_list_item
        && node.overlays.is_empty()
        && depth > 0
    {
        let id = take(&mut node.meaning.id);
        *node = take(only);
        node.meaning.id = id;
    }
}
