//! Finds each of the design's parts in the build: the leaves by their order, looks and words, and a box by what it holds.

mod boxes;
mod leaves;
mod lines;
mod places;

use crate::{
    DrawnPage,
    part::{PartId, Shape},
};
use boxes::pair_boxes;
use leaves::{Leaf, align, leaves};
use lines::pair_lines;
use places::{pair_by_corner, pair_by_place, pair_by_words};
use protocol::NodeId;
use std::collections::{BTreeSet, HashMap, HashSet};

/// In pixels: by how much two lengths may differ, and still be the same.
const MAX_SIZE_CHANGE: f64 = 4.0;
/// The least score of a pair in each round. What is left after the first may come in another order, and must be much alike.
const LEAST_SCORES: [f32; 4] = [0.0, 2.0, 2.0, 2.0];
/// In pixels: how far up or down such a part may have moved.
const MAX_REORDERED_SHIFT: f64 = 150.0;
const MAX_DIGITS_BY_CHANCE: usize = 2;
/// A region of at least so many leaves is absent from the other side if at most this share of them is paired.
const MIN_LEAVES_OF_A_REGION: usize = 10;
const MAX_PERCENT_OF_STRAYS: usize = 30;
/// How many parts before and after one may tell how far it has moved.
const NEIGHBOURS: usize = 12;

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

/// `trusts_words` says of a part of the design whether its words tell it apart. A record's words are chance.
pub(crate) fn pair(design: &DrawnPage, build: &DrawnPage, trusts_words: impl Fn(PartId) -> bool) -> Pairs {
    let mut numbers = HashMap::new();
    let mut sides = [leaves(design, &mut numbers), leaves(build, &mut numbers)];
    let mut counts = vec![[0; 2]; numbers.len()];
    for (side, leaves) in sides.iter().enumerate() {
        for leaf in leaves.iter().filter(|leaf| leaf.shape == Shape::Text) {
            // A short figure is on both sides by chance, as a count and as a day of the month.
            let key = &[design, build][side].parts[leaf.part].key;
            let is_chance = key.len() <= MAX_DIGITS_BY_CHANCE && key.bytes().all(|byte| byte.is_ascii_digit());
            counts[leaf.words][side] += if !is_chance && (side == 1 || trusts_words(leaf.part)) { 1 } else { 2 };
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
    pair_by_words(design, build, &sides, &mut pairs);
    pair_boxes(design, build, &mut pairs);
    pair_by_corner(design, build, &sides, &mut pairs);
    pair_lines(design, build, &mut pairs);
    pairs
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
        let lineage = || page.layout.lineage(page.parts[leaf.part].node);
        // A table may have many more rows on one side, so it counts only where what is around it is absent too.
        let table = lineage().find(|outer| page.layout.tag(*outer) == "table");
        let is_more_than_table = |outer: NodeId| {
            table.is_none_or(|table| {
                counts[outer].0 >= counts[table].0 + MIN_LEAVES_OF_A_REGION && counts[outer].1 == counts[table].1
            })
        };
        let is_row = |node: NodeId| {
            page.lists.iter().any(|list| list.holds_records && page.layout.subtree(node).contains(&list.rows[0]))
        };
        partners[leaf.part.0].is_some()
            && !leaf.is_anchored
            && lineage()
                .any(|outer| is_absent(outer) && is_more_than_table(outer) && (table.is_some() || !is_row(outer)))
    };
    leaves.iter().filter(is_stray).map(|leaf| leaf.part).collect()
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
