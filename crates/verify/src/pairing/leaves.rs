//! Scores pairs of parts that hold nothing, and aligns two rows of them.

use super::MAX_SIZE_CHANGE;
use crate::{
    DrawnPage,
    part::{PartId, Shape, has_digits},
    picture::distance,
};
use protocol::NodeId;
use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

/// What each likeness adds to the score of a pair. Lying in the same column adds one.
pub mod merit {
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
}

const MAX_DOT: f32 = 12.0;
const MIN_LETTERS_OF_A_WORDING: usize = 3;

/// The type of a text, as it is drawn.
#[derive(Clone, Copy)]
pub struct Tone {
    colour: [u8; 3],
    size: f32,
    weight: f32,
}

impl Tone {
    pub fn likeness(self, other: Self) -> f32 {
        let closeness = |change: f32, far: f32| (1.0 - change.abs() / far).max(0.0);
        merit::SAME_TEXT_COLOUR * closeness(distance(self.colour, other.colour).into(), merit::FAR_COLOUR)
            + merit::SAME_FONT_SIZE * closeness(self.size - other.size, merit::FAR_FONT_SIZE)
            + merit::SAME_FONT_WEIGHT * closeness(self.weight - other.weight, merit::FAR_FONT_WEIGHT)
    }
}

/// What the score of a pair is worked out from.
pub struct Leaf {
    pub part: PartId,
    pub shape: Shape,
    /// Equal for equal words.
    pub words: usize,
    /// Equal for words that differ only in their figures. Nothing for those that have few letters.
    wording: Option<u64>,
    is_switch: bool,
    is_in_small_component: bool,
    /// Its words are on both sides once, so it can stand for nothing else.
    pub is_anchored: bool,
    pub looks: [u64; 3],
    pub tone: Tone,
    /// Equal for the cells under equal headers. Nothing outside a table, or if the other side has no such header.
    pub column: Option<u64>,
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

pub fn leaves<'a>(page: &'a DrawnPage, numbers: &mut HashMap<&'a str, usize>) -> Vec<Leaf> {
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
pub fn align(ours: &[&Leaf], theirs: &[&Leaf], least: f32) -> Vec<(PartId, PartId)> {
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
