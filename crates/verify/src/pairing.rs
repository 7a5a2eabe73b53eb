//! Finds each of the design's parts in the build: the leaves by their order, looks and words, and a box by what it holds.

use crate::{
    DrawnPage,
    compare::moved,
    gap::Axis,
    part::{DrawnPart, PartId, Shape, has_digits},
    picture::distance,
};
use protocol::{NodeId, Rect};
use std::{
    collections::{BTreeSet, HashMap, HashSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

/// What each likeness adds to the score of a pair. Lying in the same column adds one.
mod merit {
    pub const SAME_HEIGHT_ON_PAGE: f32 = 0.2;
    /// In pixels. At these distances, being near counts for half.
    pub const HALF_ACROSS: f32 = 40.0;
    pub const HALF_DOWN: f32 = 100.0;
    pub const SAME_FILL: f32 = 0.5;
    /// For the width, and again for the height.
    pub const SAME_LENGTH: f32 = 0.7;
    pub const SAME_SHAPE: f32 = -0.8;
    pub const OTHER_SHAPE: f32 = -1.5;
    pub const SAME_TEXT_COLOUR: f32 = 0.4;
    pub const SAME_FONT_SIZE: f32 = 0.6;
    pub const SAME_FONT_WEIGHT: f32 = 0.4;
    /// From these changes on, nothing is left of those three. The first is in any channel.
    pub const FAR_COLOUR: f32 = 64.0;
    pub const FAR_FONT_SIZE: f32 = 3.0;
    pub const FAR_FONT_WEIGHT: f32 = 250.0;
    /// Of those three together.
    pub const ALIKE_TYPE: f32 = 0.95;
    pub const SAME_UNIQUE_WORDS: f32 = 3.0;
    pub const SAME_COMMON_WORDS: f32 = 0.1;
    pub const SAME_WORDING: f32 = 0.5;
    pub const OTHER_WORDS: f32 = -0.9;
    /// For other words, of which only one is the label of a badge, an avatar or a button.
    pub const OTHER_SETTING: f32 = -0.5;
    /// Less than this decides nothing between two choices.
    pub const ROUNDING: f32 = 1e-3;
    /// For boxes, to which holding the same parts adds one.
    pub const SAME_BOX_AREA: f64 = 0.2;
    pub const SAME_BOX_FILL: f64 = 0.05;
}

/// The least score of a pair in each round. What is left after the first may come in another order, and must be much alike.
const LEAST_SCORES: [f32; 4] = [0.0, 2.0, 2.0, 2.0];
/// In pixels: how far up or down such a part may have moved.
const MAX_REORDERED_SHIFT: f64 = 150.0;
/// In pixels, across and down: how far a text and any other part may have moved, and still be known by their place.
const MAX_TEXT_SHIFT: (f64, f64) = (240.0, 48.0);
const MAX_SHIFT: (f64, f64) = (12.0, 12.0);
const MAX_SHIFT_IN_A_BOX: f64 = 20.0;
const MAX_DOT: f32 = 12.0;
const MAX_SIZE_CHANGE: f64 = 4.0;
/// This many texts in a row, each in nearly the same type on both sides, are a block that has moved.
const TEXTS_OF_A_BLOCK: usize = 3;
/// A region of at least so many leaves is absent from the other side if at most this share of them is paired.
const MIN_LEAVES_OF_A_REGION: usize = 10;
const MAX_PERCENT_OF_STRAYS: usize = 30;
const MIN_LETTERS_OF_A_WORDING: usize = 3;
/// In pixels: how far a line may lie from where its neighbours say that it should.
const MAX_SHIFT_OF_A_LINE: f64 = 28.0;
/// How many parts before and after one may tell how far it has moved.
const NEIGHBOURS: usize = 12;
/// Two boxes may be a pair if they have this share of their parts in common.
const MIN_SHARED_PARTS: f64 = 0.5;

/// The ground is paired with the ground.
pub(crate) struct Pairs {
    /// For each of the design's parts.
    pub in_build: Vec<Option<PartId>>,
    /// For each of the build's.
    pub in_design: Vec<Option<PartId>>,
}

impl Pairs {
    pub fn all(&self) -> impl Iterator<Item = (PartId, PartId)> {
        self.in_build.iter().enumerate().filter_map(|(own, built)| Some((PartId(own), (*built)?)))
    }

    fn part(&mut self, own: PartId) {
        if let Some(built) = self.in_build[own].take() {
            self.in_design[built] = None;
        }
    }

    fn join(&mut self, own: PartId, built: PartId) {
        (self.in_build[own], self.in_design[built]) = (Some(built), Some(own));
    }
}

/// The type of a text, as it is drawn.
#[derive(Clone, Copy)]
struct Tone {
    colour: [u8; 3],
    size: f32,
    weight: f32,
}

impl Tone {
    fn likeness(self, other: Self) -> f32 {
        let closeness = |change: f32, far: f32| (1.0 - change.abs() / far).max(0.0);
        merit::SAME_TEXT_COLOUR * closeness(distance(self.colour, other.colour).into(), merit::FAR_COLOUR)
            + merit::SAME_FONT_SIZE * closeness(self.size - other.size, merit::FAR_FONT_SIZE)
            + merit::SAME_FONT_WEIGHT * closeness(self.weight - other.weight, merit::FAR_FONT_WEIGHT)
    }
}

/// What the score of a pair is worked out from.
struct Leaf {
    part: PartId,
    shape: Shape,
    /// Equal for equal words.
    words: usize,
    /// Equal for words that differ only in their figures. Nothing for those that have few letters.
    wording: Option<u64>,
    is_switch: bool,
    is_in_small_component: bool,
    /// Its words are on both sides once, so it can stand for nothing else.
    is_anchored: bool,
    looks: [u64; 3],
    tone: Tone,
    /// Equal for the cells under equal headers. Nothing outside a table, or if the other side has no such header.
    column: Option<u64>,
    /// Its left, its middle and its right on the page, and how far it is from the two sides of its holder.
    edges: [f32; 5],
    top: f32,
    size: [f32; 2],
}

fn wording(key: &str) -> Option<u64> {
    let letters: String = key.chars().filter(|letter| letter.is_alphabetic()).collect();
    let is_telling = has_digits(key) && letters.chars().count() >= MIN_LETTERS_OF_A_WORDING;
    is_telling.then(|| hash_of(&letters))
}

fn hash_of(words: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(words)
}

/// For each part in a table's cell, the words of the header above it. A library may keep those in a table of their own.
fn columns_of(page: &DrawnPage) -> HashMap<PartId, u64> {
    let (layout, mut columns) = (page.layout, HashMap::new());
    let mut headers = Vec::<(NodeId, u64)>::new();
    for part in page.ids().skip(1) {
        let Some(cell) = layout.lineage(page.parts[part].node).find(|node| layout.is_cell(*node)) else { continue };
        let rect = layout.rect(cell);
        let is_above = |(header, _): &&(NodeId, u64)| {
            let other = layout.rect(*header);
            (other.x - rect.x).abs() <= MAX_SIZE_CHANGE && (other.w - rect.w).abs() <= MAX_SIZE_CHANGE
        };
        if layout.tag(cell) == "th"
            && page.parts[part].shape == Shape::Text
            && headers.last().is_none_or(|(last, _)| *last != cell)
        {
            headers.push((cell, hash_of(&page.parts[part].key)));
        } else if layout.tag(cell) != "th"
            && let Some((_, words)) = headers.iter().rev().find(is_above)
        {
            columns.insert(part, *words);
        }
    }
    columns
}

fn leaves<'a>(page: &'a DrawnPage, numbers: &mut HashMap<&'a str, usize>) -> Vec<Leaf> {
    let mut holds = vec![false; page.parts.len()];
    page.parts.iter().for_each(|part| holds[part.holder] = true);
    let columns = columns_of(page);
    let leaf = |part: PartId| {
        let (own, next) = (&page.parts[part], numbers.len());
        let (style, rect, [red, green, blue]) = (page.layout.style(own.node), own.rect, own.colour.bytes());
        let left = (rect.x - page.area.x) as f32;
        // A badge tells nothing of where its text stands.
        let holder = page
            .holders(part)
            .find(|holder| !page.is_small_component(*holder))
            .map_or(page.area, |holder| page.parts[holder].rect);
        Leaf {
            part,
            shape: own.shape,
            words: *numbers.entry(&own.key).or_insert(next),
            wording: wording(&own.key),
            is_switch: own.is_on.is_some(),
            is_in_small_component: page.is_small_component(own.holder),
            is_anchored: false,
            looks: [
                u32::from_be_bytes([0, red, green, blue]).into(),
                style.font_size.to_bits(),
                style.font_weight.to_bits(),
            ],
            tone: Tone {
                colour: page.drawn_colour(part).bytes(),
                size: page.font_size(part) as f32,
                weight: style.font_weight as f32,
            },
            column: columns.get(&part).copied(),
            edges: [
                left,
                left + rect.w as f32 / 2.0,
                left + rect.w as f32,
                (rect.x - holder.x) as f32,
                (holder.right() - rect.right()) as f32,
            ],
            top: (rect.y - page.area.y) as f32,
            size: [rect.w as f32, rect.h as f32],
        }
    };
    page.ids().skip(1).filter(|part| !holds[*part] && !page.parts[*part].shape.is_line()).map(leaf).collect()
}

/// Nothing to gain is zero or less.
fn score(own: &Leaf, other: &Leaf) -> f32 {
    let is_picture = |shape| matches!(shape, Shape::Icon | Shape::Image | Shape::Drawing);
    // A dot is as often an icon as a box.
    let is_dot =
        |leaf: &Leaf| matches!(leaf.shape, Shape::Icon | Shape::Box) && leaf.size[0].max(leaf.size[1]) <= MAX_DOT;
    if own.shape != other.shape
        && !(is_picture(own.shape) && is_picture(other.shape))
        && !(own.is_switch && other.is_switch)
        && !(is_dot(own) && is_dot(other))
    {
        return 0.0;
    }
    let across = match own.column.zip(other.column) {
        Some((one, second)) if one != second => return 0.0,
        Some(_) => 0.0,
        None => own.edges.iter().zip(other.edges).map(|(one, second)| (one - second).abs()).fold(f32::MAX, f32::min),
    };
    let near = 1.0 / (1.0 + across / merit::HALF_ACROSS)
        + merit::SAME_HEIGHT_ON_PAGE / (1.0 + (own.top - other.top).abs() / merit::HALF_DOWN);
    let same = |look: usize| f32::from(own.looks[look] == other.looks[look]);
    if own.shape != Shape::Text {
        let ratio = |side: usize| own.size[side].min(other.size[side]) / own.size[side].max(other.size[side]);
        let shape = if own.shape == other.shape || own.is_switch { merit::SAME_SHAPE } else { merit::OTHER_SHAPE };
        return near + merit::SAME_FILL * same(0) + merit::SAME_LENGTH * (ratio(0) + ratio(1)) + shape;
    }
    let alike = near + own.tone.likeness(other.tone);
    match (own.words == other.words, own.is_anchored || other.is_anchored) {
        (true, true) => alike + merit::SAME_UNIQUE_WORDS,
        (true, false) => alike + merit::SAME_COMMON_WORDS,
        (false, true) => 0.0,
        (false, false) if own.wording.is_some() && own.wording == other.wording => alike + merit::SAME_WORDING,
        (false, false) if own.is_in_small_component != other.is_in_small_component => {
            alike + merit::OTHER_WORDS + merit::OTHER_SETTING
        }
        (false, false) => alike + merit::OTHER_WORDS,
    }
}

/// The pairs of greatest total score that keep both orders.
fn align(ours: &[&Leaf], theirs: &[&Leaf], least: f32) -> Vec<(PartId, PartId)> {
    const PAIR: u8 = 0;
    const SKIP_OURS: u8 = 1;
    const SKIP_THEIRS: u8 = 2;
    let (mut steps, mut later) = (vec![PAIR; ours.len() * theirs.len()], vec![0.0_f32; theirs.len() + 1]);
    for (row, own) in ours.iter().enumerate().rev() {
        let mut best = vec![0.0; theirs.len() + 1];
        for (column, other) in theirs.iter().enumerate().rev() {
            let score = score(own, other);
            let gain = if score > least { later[column + 1] + score } else { -1.0 };
            let choices = [(later[column], SKIP_OURS), (best[column + 1], SKIP_THEIRS)];
            (best[column], steps[row * theirs.len() + column]) = choices
                .into_iter()
                .fold((gain, PAIR), |best, next| if next.0 > best.0 + merit::ROUNDING { next } else { best });
        }
        later = best;
    }
    let (mut pairs, mut row, mut column) = (vec![], 0, 0);
    while row < ours.len() && column < theirs.len() {
        let step = steps[row * theirs.len() + column];
        if step == PAIR {
            pairs.push((ours[row].part, theirs[column].part));
        }
        (row, column) = (row + usize::from(step != SKIP_THEIRS), column + usize::from(step != SKIP_OURS));
    }
    pairs
}

/// `trusts_words` says of a part of the design whether its words tell it apart. A record's words are chance.
pub(crate) fn pair(design: &DrawnPage, build: &DrawnPage, trusts_words: impl Fn(PartId) -> bool) -> Pairs {
    let mut numbers = HashMap::new();
    let mut sides = [leaves(design, &mut numbers), leaves(build, &mut numbers)];
    let mut counts = vec![[0; 2]; numbers.len()];
    for (side, leaves) in sides.iter().enumerate() {
        for leaf in leaves.iter().filter(|leaf| leaf.shape == Shape::Text) {
            counts[leaf.words][side] += if side == 1 || trusts_words(leaf.part) { 1 } else { 2 };
        }
    }
    sides.iter_mut().flatten().for_each(|leaf| leaf.is_anchored = counts[leaf.words] == [1, 1]);

    let headers =
        sides.each_ref().map(|leaves| HashSet::<u64>::from_iter(leaves.iter().filter_map(|leaf| leaf.column)));
    for leaf in sides.iter_mut().flatten() {
        leaf.column = leaf.column.filter(|column| headers.iter().all(|own| own.contains(column)));
    }

    let mut pairs = Pairs { in_build: vec![None; design.parts.len()], in_design: vec![None; build.parts.len()] };
    pairs.join(PartId::GROUND, PartId::GROUND);
    for least in LEAST_SCORES {
        let ours: Vec<_> = sides[0].iter().filter(|leaf| pairs.in_build[leaf.part].is_none()).collect();
        let theirs: Vec<_> = sides[1].iter().filter(|leaf| pairs.in_design[leaf.part].is_none()).collect();
        let is_in_place = |(own, built): &(PartId, PartId)| {
            let shift = offset_near(design, build, &pairs, *own);
            let is_near =
                (design.parts[*own].rect.y + shift.1 - build.parts[*built].rect.y).abs() < MAX_REORDERED_SHIFT;
            least == 0.0
                || is_near
                || (!design.parts[*own].key.is_empty()
                    && design.parts[*own].key == build.parts[*built].key
                    && trusts_words(*own))
        };
        let found: Vec<_> = align(&ours, &theirs, least).into_iter().filter(is_in_place).collect();
        found.into_iter().for_each(|(own, built)| pairs.join(own, built));
    }
    pair_by_place(design, build, &sides, &mut pairs);
    for (page, leaves, is_design) in [(design, &sides[0], true), (build, &sides[1], false)] {
        for part in strays(page, leaves, if is_design { &pairs.in_build } else { &pairs.in_design }) {
            pairs.part(if is_design { part } else { pairs.in_design[part].expect("a stray is paired") });
        }
    }
    pair_boxes(design, build, &mut pairs);
    pair_by_corner(design, build, &sides, &mut pairs);
    pair_lines(design, build, &mut pairs);
    pairs
}

/// An icon that comes in another order, as the close button of a dialog may, is known by its place in the box around it.
fn pair_by_corner(design: &DrawnPage, build: &DrawnPage, [ours, theirs]: &[Vec<Leaf>; 2], pairs: &mut Pairs) {
    for own in ours.iter().filter(|leaf| leaf.shape == Shape::Icon) {
        let mut around = design.holders(own.part).filter(|holder| !design.is_small_component(*holder));
        let Some((holder, other_holder)) = around.find_map(|holder| Some((holder, pairs.in_build[holder]?))) else {
            continue;
        };
        let insets = |page: &DrawnPage, part: PartId, holder: PartId| {
            let [rect, outer] = [part, holder].map(|part| page.parts[part].rect);
            [rect.x - outer.x, outer.right() - rect.right(), rect.y - outer.y]
        };
        let is_there = |other: &&Leaf| {
            let [one, second] = [insets(design, own.part, holder), insets(build, other.part, other_holder)];
            let is_near = |side: usize| (one[side] - second[side]).abs() <= MAX_SHIFT_IN_A_BOX;
            other.shape == Shape::Icon
                && pairs.in_design[other.part].is_none()
                && is_near(2)
                && (is_near(0) || is_near(1))
        };
        if let Some(built) = theirs.iter().filter(|_| pairs.in_build[own.part].is_none()).find(is_there) {
            pairs.join(own.part, built.part);
        }
    }
}

/// A line has no place in the order, since it is as often the top border of one row as the bottom border of another.
/// It is known by what stands on its two sides.
fn pair_lines(design: &DrawnPage, build: &DrawnPage, pairs: &mut Pairs) {
    let lines = |page: &DrawnPage| Vec::from_iter(page.ids().filter(|part| page.parts[*part].shape.is_line()));
    let is_spanning =
        |page: &DrawnPage, line: PartId| page.parts[line].rect.w * 2.0 > page.parts[page.parts[line].holder].rect.w;
    let (theirs, mut ranked) = (lines(build), Vec::new());
    for own in lines(design) {
        let DrawnPart { shape, rect, .. } = design.parts[own];
        let (through, along) = if shape == (Shape::Line { is_upright: true }) {
            (Axis::Across, Axis::Down)
        } else {
            (Axis::Down, Axis::Across)
        };
        let start = |rect: Rect| through.span(rect).0;
        // Where it would be if it kept its distance from the nearest edge before it, and from the nearest after it.
        let edges = pairs
            .all()
            .skip(1)
            .filter(|(other, _)| through.lines_up(design.parts[*other].rect, rect))
            .flat_map(|(other, built)| {
                let [ours, theirs] = [design.parts[other].rect, build.parts[built].rect].map(|rect| through.span(rect));
                [(start(rect) - ours.0, theirs.0), (start(rect) - ours.1, theirs.1)]
            });
        let (before, after): (Vec<_>, Vec<_>) = edges.partition(|(distance, _)| *distance >= 0.0);
        let nearest = |edges: Vec<(f64, f64)>| {
            edges.into_iter().min_by(|a, b| a.0.abs().total_cmp(&b.0.abs())).map(|(distance, edge)| edge + distance)
        };
        let mut expected = Vec::from_iter([nearest(before), nearest(after)].into_iter().flatten());
        let offset = offset_near(design, build, pairs, own);
        if expected.is_empty() {
            expected.push(start(moved(rect, offset)));
        }
        for &built in theirs.iter().filter(|built| build.parts[**built].shape == shape) {
            let other = build.parts[built].rect;
            let shift = expected.iter().map(|place| (place - start(other)).abs()).fold(f64::MAX, f64::min);
            let ratio = along.length(rect).min(along.length(other)) / along.length(rect).max(along.length(other));
            let holder = design.parts[own].holder;
            let is_in_same_box = holder != PartId::GROUND
                && pairs.in_build[holder] == Some(build.parts[built].holder)
                && through == Axis::Down
                && is_spanning(design, own)
                && is_spanning(build, built);
            let is_alongside = through.lines_up(rect, other) || through.lines_up(moved(rect, offset), other);
            if shift <= MAX_SHIFT_OF_A_LINE && (is_in_same_box || (is_alongside && ratio >= 1.0 / 3.0)) {
                ranked.push((shift + MAX_SHIFT_OF_A_LINE * (1.0 - ratio), own, built));
            }
        }
    }
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0).then((a.1, a.2).cmp(&(b.1, b.2))));
    for (_, own, built) in ranked {
        if pairs.in_build[own].is_none() && pairs.in_design[built].is_none() {
            pairs.join(own, built);
        }
    }
}

/// The few paired parts of a region that the other side lacks. They only resemble something elsewhere.
fn strays(page: &DrawnPage, leaves: &[Leaf], partners: &[Option<PartId>]) -> BTreeSet<PartId> {
    let mut counts = vec![(0, 0); page.layout.nodes.len()];
    for leaf in leaves {
        for outer in page.layout.lineage(page.parts[leaf.part].node) {
            counts[outer] = (counts[outer].0 + 1, counts[outer].1 + usize::from(partners[leaf.part.0].is_some()));
        }
    }
    let is_absent = |node: NodeId| {
        let (all, paired) = counts[node];
        all >= MIN_LEAVES_OF_A_REGION && paired * 100 <= all * MAX_PERCENT_OF_STRAYS && all * 3 <= leaves.len() * 2
    };
    // A list may have more or fewer rows, which is data.
    let is_stray = |leaf: &&Leaf| {
        let is_in_table = || page.layout.lineage(page.parts[leaf.part].node).any(|outer| page.layout.is_cell(outer));
        let is_row = |node: NodeId| {
            page.lists.iter().any(|list| list.holds_records && page.layout.subtree(node).contains(&list.rows[0]))
        };
        partners[leaf.part.0].is_some()
            && !leaf.is_anchored
            && page.layout.lineage(page.parts[leaf.part].node).any(|outer| is_absent(outer) && !is_row(outer))
            && !is_in_table()
    };
    leaves.iter().filter(is_stray).map(|leaf| leaf.part).collect()
}

/// What has changed and also comes in another order is known by its place: a text with its type, the rest by size.
fn pair_by_place(design: &DrawnPage, build: &DrawnPage, [ours, theirs]: &[Vec<Leaf>; 2], pairs: &mut Pairs) {
    let is_free = |leaf: &&Leaf| !leaf.is_anchored;
    let run = |leaves: &[Leaf], partners: &[Option<PartId>], part: PartId| {
        let following = leaves[leaves.partition_point(|leaf| leaf.part < part)..].iter().take(TEXTS_OF_A_BLOCK);
        let lone = following.filter(|leaf| leaf.shape == Shape::Text && partners[leaf.part.0].is_none());
        <[_; TEXTS_OF_A_BLOCK]>::try_from(lone.map(|leaf| leaf.tone).collect::<Vec<_>>()).ok()
    };
    let is_same_block = |one: Option<[Tone; TEXTS_OF_A_BLOCK]>, other: Option<[Tone; TEXTS_OF_A_BLOCK]>| {
        one.zip(other).is_some_and(|(one, other)| {
            one.iter().zip(other).all(|(one, other)| one.likeness(other) >= merit::ALIKE_TYPE)
        })
    };
    for own in ours.iter().filter(is_free) {
        if pairs.in_build[own.part].is_some() {
            continue;
        }
        let (rect, (across, down)) = (design.parts[own.part].rect, offset_near(design, build, pairs, own.part));
        let block = run(ours, &pairs.in_build, own.part);
        let is_like = |other: &&Leaf| {
            let place = build.parts[other.part].rect;
            let is_within =
                |(x, y): (f64, f64)| (rect.x + across - place.x).abs() <= x && (rect.y + down - place.y).abs() <= y;
            let is_there = match own.shape {
                Shape::Text if is_same_block(block, run(theirs, &pairs.in_design, other.part)) => true,
                Shape::Text => other.looks == own.looks && is_within(MAX_TEXT_SHIFT),
                _ => {
                    (rect.w - place.w).abs() <= MAX_SIZE_CHANGE
                        && (rect.h - place.h).abs() <= MAX_SIZE_CHANGE
                        && is_within(MAX_SHIFT)
                }
            };
            pairs.in_design[other.part].is_none() && other.shape == own.shape && is_there
        };
        if let Some(built) = theirs.iter().filter(is_free).find(is_like) {
            pairs.join(own.part, built.part);
        }
    }
}

/// How far the build has moved the paired part that lies nearest to this one.
pub(crate) fn offset_near(design: &DrawnPage, build: &DrawnPage, pairs: &Pairs, part: PartId) -> (f64, f64) {
    let centre = design.parts[part].rect.centre();
    let distance = |own: PartId| {
        let rect = design.parts[own].rect;
        (rect.x - centre.0).abs() + 2.0 * (rect.centre().1 - centre.1).abs()
    };
    let around = design.ids_around(part, NEIGHBOURS).filter(|own| *own != part && *own != PartId::GROUND);
    let nearest = around
        .filter_map(|own| Some((own, pairs.in_build[own]?)))
        .min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
    let (own, built) = nearest.unwrap_or((PartId::GROUND, PartId::GROUND));
    (build.parts[built].rect.x - design.parts[own].rect.x, build.parts[built].rect.y - design.parts[own].rect.y)
}

fn pair_boxes(design: &DrawnPage, build: &DrawnPage, pairs: &mut Pairs) {
    let mut shared = HashMap::<(PartId, PartId), f64>::new();
    let mut totals = [vec![0.0; design.parts.len()], vec![0.0; build.parts.len()]];
    for (own, built) in pairs.all().skip(1) {
        design.holders(own).for_each(|holder| totals[0][holder] += 1.0);
        build.holders(built).for_each(|holder| totals[1][holder] += 1.0);
        for holder in design.holders(own) {
            build.holders(built).for_each(|other| *shared.entry((holder, other)).or_default() += 1.0);
        }
    }
    let rank = |((own, built), count): ((PartId, PartId), f64)| {
        let overlap = count / (totals[0][own] + totals[1][built] - count);
        let [one, other] = [design.parts[own].rect.area(), build.parts[built].rect.area()];
        let is_same_fill = design.parts[own].colour == build.parts[built].colour;
        let likeness = overlap
            + merit::SAME_BOX_AREA * one.min(other) / one.max(other)
            + merit::SAME_BOX_FILL * f64::from(is_same_fill);
        if overlap >= MIN_SHARED_PARTS { Some((likeness, own, built)) } else { None }
    };
    let mut ranked: Vec<_> = shared.into_iter().filter_map(rank).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2))));
    for (_, own, built) in ranked {
        if pairs.in_build[own].is_none() && pairs.in_design[built].is_none() {
            pairs.join(own, built);
        }
    }
    // A box that has lost or gained all that it holds is known by its place.
    for own in design.ids().skip(1).filter(|own| design.parts[*own].shape == Shape::Box) {
        if pairs.in_build[own].is_some() {
            continue;
        }
        let ((across, down), rect) = (offset_near(design, build, pairs, own), design.parts[own].rect);
        let expected = Rect { x: rect.x + across, y: rect.y + down, ..rect };
        let is_there = |built: &PartId| {
            let other = &build.parts[*built];
            let is_over = other.rect.within(expected).area() * 2.0 > other.rect.joined(expected).area();
            other.shape == Shape::Box && pairs.in_design[*built].is_none() && is_over
        };
        if let Some(built) = build.ids().skip(1).find(is_there) {
            pairs.join(own, built);
        }
    }
}
