//! Finds each of the design's parts in the build: the leaves by their order, looks and words, and a box by what it holds.

use crate::parts::{Scene, Shape};
use std::collections::HashMap;

/// The ground is paired with the ground.
pub(crate) struct Pairs {
    /// For each of the design's parts.
    pub twins: Vec<Option<usize>>,
    /// For each of the build's.
    pub originals: Vec<Option<usize>>,
}

impl Pairs {
    pub fn all(&self) -> impl Iterator<Item = (usize, usize)> {
        self.twins.iter().enumerate().filter_map(|(own, twin)| Some((own, (*twin)?)))
    }

    fn join(&mut self, own: usize, twin: usize) {
        (self.twins[own], self.originals[twin]) = (Some(twin), Some(own));
    }
}

/// What the score of a pair is worked out from.
struct Leaf {
    part: usize,
    shape: Shape,
    /// Equal for equal words.
    words: usize,
    /// Its words are on both sides once, so it can stand for nothing else.
    is_anchored: bool,
    looks: [u64; 3],
    edges: [f32; 3],
    top: f32,
    size: [f32; 2],
}

fn leaves<'a>(scene: &'a Scene, numbers: &mut HashMap<&'a str, usize>) -> Vec<Leaf> {
    let mut holds = vec![false; scene.parts.len()];
    scene.parts.iter().for_each(|part| holds[part.holder] = true);
    let leaf = |part: usize| {
        let (own, next) = (&scene.parts[part], numbers.len());
        let (style, rect, [red, green, blue]) = (scene.layout.style(own.node), own.rect, own.colour.bytes());
        let left = (rect.x - scene.area.x) as f32;
        Leaf {
            part,
            shape: own.shape,
            words: *numbers.entry(&own.key).or_insert(next),
            is_anchored: false,
            looks: [
                u32::from_be_bytes([0, red, green, blue]).into(),
                style.font_size.to_bits(),
                style.font_weight.to_bits(),
            ],
            edges: [left, left + rect.w as f32 / 2.0, left + rect.w as f32],
            top: (rect.y - scene.area.y) as f32,
            size: [rect.w as f32, rect.h as f32],
        }
    };
    (1..scene.parts.len()).filter(|part| !holds[*part]).map(leaf).collect()
}

/// Nothing to gain is zero or less.
fn score(own: &Leaf, other: &Leaf) -> f32 {
    let is_picture = |shape| matches!(shape, Shape::Icon | Shape::Image | Shape::Drawing);
    if own.shape != other.shape && !(is_picture(own.shape) && is_picture(other.shape)) {
        return 0.0;
    }
    let across = (0..3).map(|edge| (own.edges[edge] - other.edges[edge]).abs()).fold(f32::MAX, f32::min);
    let near = 1.0 / (1.0 + across / 40.0) + 0.2 / (1.0 + (own.top - other.top).abs() / 100.0);
    let same = |look: usize| f32::from(own.looks[look] == other.looks[look]);
    if own.shape != Shape::Text {
        let ratio = |side: usize| own.size[side].min(other.size[side]) / own.size[side].max(other.size[side]);
        return near + 0.5 * same(0) + 0.7 * (ratio(0) + ratio(1)) - if own.shape == other.shape { 0.8 } else { 1.5 };
    }
    let alike = near + 0.4 * same(0) + 0.6 * same(1) + 0.4 * same(2);
    match (own.words == other.words, own.is_anchored || other.is_anchored) {
        (true, true) => alike + 3.0,
        (true, false) => alike + 0.1,
        (false, true) => 0.0,
        (false, false) => alike - 0.9,
    }
}

/// The pairs of greatest total score that keep both orders.
fn align(ours: &[&Leaf], theirs: &[&Leaf], least: f32) -> Vec<(usize, usize)> {
    const PAIR: u8 = 0;
    const SKIP_OURS: u8 = 1;
    const SKIP_THEIRS: u8 = 2;
    let (mut steps, mut later) = (vec![PAIR; ours.len() * theirs.len()], vec![0.0_f32; theirs.len() + 1]);
    for (row, own) in ours.iter().enumerate().rev() {
        let mut best = vec![0.0; theirs.len() + 1];
        for (column, other) in theirs.iter().enumerate().rev() {
            let gain =
                Some(score(own, other)).filter(|gain| *gain > least).map_or(-1.0, |gain| later[column + 1] + gain);
            let choices = [(later[column], SKIP_OURS), (best[column + 1], SKIP_THEIRS)];
            (best[column], steps[row * theirs.len() + column]) =
                choices.into_iter().fold((gain, PAIR), |best, next| if next.0 > best.0 + 1e-3 { next } else { best });
        }
        later = best;
    }
    let (mut pairs, mut row, mut column) = (vec![], 0, 0);
    while row < ours.len() && column < theirs.len() {
        let step = steps[row * theirs.len() + column];
        pairs.extend((step == PAIR).then_some((ours[row].part, theirs[column].part)));
        (row, column) = (row + usize::from(step != SKIP_THEIRS), column + usize::from(step != SKIP_OURS));
    }
    pairs
}

/// `trusts_words` says of a part of the design whether its words tell it apart. A record's words are chance.
pub(crate) fn pair(design: &Scene, build: &Scene, trusts_words: impl Fn(usize) -> bool) -> Pairs {
    let mut numbers = HashMap::new();
    let mut sides = [leaves(design, &mut numbers), leaves(build, &mut numbers)];
    let mut counts = vec![[0; 2]; numbers.len()];
    for (side, leaves) in sides.iter().enumerate() {
        for leaf in leaves.iter().filter(|leaf| leaf.shape == Shape::Text) {
            counts[leaf.words][side] += if side == 1 || trusts_words(leaf.part) { 1 } else { 2 };
        }
    }
    sides.iter_mut().flatten().for_each(|leaf| leaf.is_anchored = counts[leaf.words] == [1, 1]);

    let mut pairs = Pairs { twins: vec![None; design.parts.len()], originals: vec![None; build.parts.len()] };
    pairs.join(0, 0);
    // What is left after the first round may come in another order, and must be much alike.
    for least in [0.0, 2.0, 2.0, 2.0] {
        let ours: Vec<_> = sides[0].iter().filter(|leaf| pairs.twins[leaf.part].is_none()).collect();
        let theirs: Vec<_> = sides[1].iter().filter(|leaf| pairs.originals[leaf.part].is_none()).collect();
        let is_in_place = |(own, twin): &(usize, usize)| {
            let shift = offset_near(design, build, &pairs, *own);
            let is_near = (design.parts[*own].rect.y + shift.1 - build.parts[*twin].rect.y).abs() < 150.0;
            least == 0.0
                || is_near
                || (!design.parts[*own].key.is_empty()
                    && design.parts[*own].key == build.parts[*twin].key
                    && trusts_words(*own))
        };
        let found: Vec<_> = align(&ours, &theirs, least).into_iter().filter(is_in_place).collect();
        found.into_iter().for_each(|(own, twin)| pairs.join(own, twin));
    }
    pair_by_place(design, build, &sides, &mut pairs);
    pair_boxes(design, build, &mut pairs);
    pairs
}

/// What has changed and also comes in another order is known by its place: a text with its type, the rest by size.
fn pair_by_place(design: &Scene, build: &Scene, [ours, theirs]: &[Vec<Leaf>; 2], pairs: &mut Pairs) {
    let is_free = |leaf: &&Leaf| !leaf.is_anchored;
    // Three texts in a row, each in the same type on both sides, are a block that has moved.
    let run = |leaves: &[Leaf], partners: &[Option<usize>], part: usize| {
        let following = leaves[leaves.partition_point(|leaf| leaf.part < part)..].iter().take(3);
        let lone = following.filter(|leaf| leaf.shape == Shape::Text && partners[leaf.part].is_none());
        Some(lone.map(|leaf| leaf.looks).collect::<Vec<_>>()).filter(|looks| looks.len() == 3)
    };
    for own in ours.iter().filter(is_free) {
        if pairs.twins[own.part].is_some() {
            continue;
        }
        let (rect, (across, down)) = (design.parts[own.part].rect, offset_near(design, build, pairs, own.part));
        let block = run(ours, &pairs.twins, own.part);
        let is_like = |other: &&Leaf| {
            let place = build.parts[other.part].rect;
            let is_within =
                |x: f64, y: f64| (rect.x + across - place.x).abs() <= x && (rect.y + down - place.y).abs() <= y;
            let is_there = match own.shape {
                Shape::Text if block.is_some() && block == run(theirs, &pairs.originals, other.part) => true,
                Shape::Text => other.looks == own.looks && is_within(240.0, 48.0),
                _ => (rect.w - place.w).abs() <= 4.0 && (rect.h - place.h).abs() <= 4.0 && is_within(12.0, 12.0),
            };
            pairs.originals[other.part].is_none() && other.shape == own.shape && is_there
        };
        if let Some(twin) = theirs.iter().filter(is_free).find(is_like) {
            pairs.join(own.part, twin.part);
        }
    }
}

/// How far the build has moved the paired part that lies nearest to this one.
pub(crate) fn offset_near(design: &Scene, build: &Scene, pairs: &Pairs, part: usize) -> (f64, f64) {
    let centre = design.parts[part].rect.centre();
    let distance = |own: usize| {
        let rect = design.parts[own].rect;
        (rect.x - centre.0).abs() + 2.0 * (rect.centre().1 - centre.1).abs()
    };
    let around = (part.saturating_sub(12).max(1)..design.parts.len().min(part + 12)).filter(|own| *own != part);
    let nearest =
        around.filter_map(|own| Some((own, pairs.twins[own]?))).min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
    let (own, twin) = nearest.unwrap_or((0, 0));
    (build.parts[twin].rect.x - design.parts[own].rect.x, build.parts[twin].rect.y - design.parts[own].rect.y)
}

fn pair_boxes(design: &Scene, build: &Scene, pairs: &mut Pairs) {
    let mut shared = HashMap::<(usize, usize), f64>::new();
    let mut totals = [vec![0.0; design.parts.len()], vec![0.0; build.parts.len()]];
    for (own, twin) in pairs.all().skip(1) {
        design.holders(own).for_each(|holder| totals[0][holder] += 1.0);
        build.holders(twin).for_each(|holder| totals[1][holder] += 1.0);
        for holder in design.holders(own) {
            build.holders(twin).for_each(|other| *shared.entry((holder, other)).or_default() += 1.0);
        }
    }
    let rank = |((own, twin), count): ((usize, usize), f64)| {
        let overlap = count / (totals[0][own] + totals[1][twin] - count);
        let [one, other] = [design.parts[own].rect.area(), build.parts[twin].rect.area()];
        let is_same_fill = design.parts[own].colour == build.parts[twin].colour;
        (overlap >= 0.5)
            .then(|| (overlap + 0.2 * one.min(other) / one.max(other) + 0.05 * f64::from(is_same_fill), own, twin))
    };
    let mut ranked: Vec<_> = shared.into_iter().filter_map(rank).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2))));
    for (_, own, twin) in ranked {
        if pairs.twins[own].is_none() && pairs.originals[twin].is_none() {
            pairs.join(own, twin);
        }
    }
    // A box that has lost or gained all that it holds is known by its place.
    for own in (1..design.parts.len()).filter(|own| design.parts[*own].shape == Shape::Box) {
        if pairs.twins[own].is_some() {
            continue;
        }
        let ((across, down), rect) = (offset_near(design, build, pairs, own), design.parts[own].rect);
        let expected = protocol::Rect { x: rect.x + across, y: rect.y + down, ..rect };
        let is_there = |twin: &usize| {
            let other = &build.parts[*twin];
            let is_over = other.rect.within(expected).area() * 2.0 > other.rect.joined(expected).area();
            other.shape == Shape::Box && pairs.originals[*twin].is_none() && is_over
        };
        if let Some(twin) = (1..build.parts.len()).find(is_there) {
            pairs.join(own, twin);
        }
    }
}
