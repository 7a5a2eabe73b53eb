//! Pairs by their places the leaves that come in another order.

use super::{
    MAX_SIZE_CHANGE, Pairs,
    leaves::{Leaf, Tone, merit},
    offset_near,
};
use crate::{
    DrawnPage,
    part::{PartId, Shape},
};

/// In pixels, across and down: how far a text and any other part may have moved, and still be known by their place.
const MAX_TEXT_SHIFT: (f64, f64) = (240.0, 48.0);
const MAX_SHIFT: (f64, f64) = (12.0, 12.0);
const MAX_SHIFT_IN_A_BOX: f64 = 20.0;
/// This many texts in a row, each in nearly the same type on both sides, are a block that has moved.
const TEXTS_OF_A_BLOCK: usize = 3;

/// What has changed and also comes in another order is known by its place: a text with its type, the rest by size.
pub fn pair_by_place(design: &DrawnPage, build: &DrawnPage, [ours, theirs]: &[Vec<Leaf>; 2], pairs: &mut Pairs) {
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

/// An icon that comes in another order, as the close button of a dialog may, is known by its place in the box around it.
pub fn pair_by_corner(design: &DrawnPage, build: &DrawnPage, [ours, theirs]: &[Vec<Leaf>; 2], pairs: &mut Pairs) {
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

/// The same words are never missing from one side and extra on it too.
pub fn pair_by_words(design: &DrawnPage, build: &DrawnPage, [ours, theirs]: &[Vec<Leaf>; 2], pairs: &mut Pairs) {
    for own in ours.iter().filter(|leaf| design.parts[leaf.part].key.contains(char::is_alphabetic)) {
        if pairs.in_build[own.part].is_some() {
            continue;
        }
        let (across, down) = offset_near(design, build, pairs, own.part);
        let rect = design.parts[own.part].rect;
        let distance = |other: &Leaf| {
            let place = build.parts[other.part].rect;
            (rect.x + across - place.x).hypot(rect.y + down - place.y)
        };
        let same = theirs.iter().filter(|other| other.words == own.words && pairs.in_design[other.part].is_none());
        if let Some(built) = same.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            pairs.join(own.part, built.part);
        }
    }
}
