//! Finds a known text among the strokes of its view. A view often draws an icon too, so several readings are tried,
//! and the one whose shape is most like the text's is taken.

use crate::{
    area::{Area, DENSITY, px},
    glyphs::{Font, is_square},
    ink::{Ink, runs},
};
use std::ops::Range;

/// A reading with a smaller error is surely the text. An error is the logarithm of a ratio of two sizes.
pub(crate) const GOOD_FIT: f32 = 0.2;
/// Leaving out what looks like an icon costs little, and leaving out what looks like a word costs much.
const ICON_COST: f32 = 0.03;
const WORD_COST: f32 = 0.25;
/// The cost of reading what looks like capitals as small letters.
const CAPITALS_COST: f32 = 0.1;
/// The error of supposing that the text ends in an ellipsis.
const CUT_SHORT_ERROR: f32 = 0.12;
const MIN_ICON_GAP: i32 = px(2);
const SIZES: Range<f32> = 6.5..130.0;
/// So much of the box around a line of letters is ink.
const LETTER_DENSITY: Range<f32> = 0.1..0.66;
const MAX_LINES: usize = 60;
/// A longer text without a space, such as an address, may break anywhere.
const LONGEST_WORD: usize = 24;

#[derive(Clone)]
pub(crate) struct Reading {
    pub lines: Vec<Area>,
    /// In the picture's pixels.
    pub size: f32,
    pub error: f32,
    pub is_in_capitals: bool,
    pub is_cut_short: bool,
}

/// The width, the height above the baseline and the depth below it, for a size of 1.
#[derive(Clone, Copy)]
struct Shape {
    width: f32,
    rise: f32,
    depth: f32,
}

impl Shape {
    fn of(text: &str, font: Font) -> Self {
        Self { width: font.width(text), rise: font.rise(text), depth: font.depth(text) }
    }

    fn read(self, lines: &[Area], cost: f32, ends_in_dots: bool) -> Option<Reading> {
        let height = lines.iter().map(|line| line.height()).max()? as f32;
        let lowest = lines.iter().map(|line| line.height()).min()? as f32;
        let by_height = (height - 0.5) / (self.rise + self.depth);
        // A space is lost where a line breaks, and the letters at its ends have no room beside them.
        let lost = 0.25 * (lines.len() - 1) as f32 + 0.08;
        let by_width = lines.iter().map(|line| line.width()).sum::<i32>() as f32 / (self.width - lost).max(0.1);
        let is_apart = lines.windows(2).any(|pair| (pair[1].top - pair[0].bottom) as f32 > height * 2.5);
        let cost = cost + if lowest < height * 0.5 || is_apart { WORD_COST } else { 0.0 };
        let error = (by_width / by_height).ln();
        let is_cut_short = ends_in_dots && error < -CUT_SHORT_ERROR;
        let is_width_telling = error.abs() < GOOD_FIT * 1.5 && self.width > 1.2 && !is_cut_short;
        let size = if is_width_telling { by_width } else { by_height };
        if !SIZES.contains(&(size / DENSITY as f32)) || lines.len() > MAX_LINES {
            return None;
        }
        let error = cost + if is_cut_short { CUT_SHORT_ERROR } else { error.abs() };
        Some(Reading { lines: lines.into(), size, error, is_in_capitals: false, is_cut_short })
    }
}

/// The columns that the text may lie in: all, or all but something at one side or at both. The cheapest
/// comes first.
pub(crate) fn spans(ink: &Ink) -> Vec<(Range<i32>, f32)> {
    let rows = ink.area.top..ink.area.bottom;
    let pieces = runs(ink.area.left..ink.area.right, |x| rows.clone().any(|y| ink.has(x, y)));
    let (Some(first), Some(last)) = (pieces.first(), pieces.last()) else { return vec![] };
    let mut gaps: Vec<_> = pieces.windows(2).map(|pair| pair[0].end..pair[1].start).collect();
    gaps.retain(|gap| gap.len() as i32 >= MIN_ICON_GAP);
    let outer = [gaps.first().cloned(), gaps.last().cloned()];
    gaps.sort_by_key(|gap| std::cmp::Reverse(gap.len()));
    gaps.truncate(3);
    gaps.extend(outer.into_iter().flatten());

    let tallest = |columns: Range<i32>| ink.lines(&columns).iter().map(|line| line.height()).max().unwrap_or(0) as f32;
    let cost = |gap: &Range<i32>, left_out: f32, kept: f32| {
        if gap.len() as f32 > kept * 0.55 || left_out > kept * 1.12 { ICON_COST } else { WORD_COST }
    };
    let mut starts = vec![(first.start, 0.0)];
    let mut ends = vec![(last.end, 0.0)];
    for gap in &gaps {
        let before = tallest(first.start..gap.start);
        let after = tallest(gap.end..last.end);
        starts.push((gap.end, cost(gap, before, after)));
        ends.push((gap.start, cost(gap, after, before)));
    }
    let pairs = starts.iter().flat_map(|start| ends.iter().map(move |end| (start.0..end.0, start.1 + end.1)));
    let mut spans: Vec<_> = pairs.filter(|(span, _)| !span.is_empty()).collect();
    spans.sort_by(|one, other| {
        one.1.total_cmp(&other.1).then((one.0.start, one.0.end).cmp(&(other.0.start, other.0.end)))
    });
    spans.dedup_by(|one, other| one.0 == other.0);
    spans
}

/// What speaks against these lines being the text, whatever their size.
fn doubt(ink: &Ink, text: &str, lines: &[Area], kept: Range<usize>) -> f32 {
    let height = lines[kept.clone()].iter().map(|line| line.height()).max().unwrap_or(0);
    let is_like_a_line = |index: usize| {
        let line = lines[index];
        let distance = (lines[kept.start].top - line.bottom).max(line.top - lines[kept.end - 1].bottom);
        line.height() * 10 <= height * 12
            && line.height() * 2 > height
            && line.width() > height * 2
            && distance < height
    };
    let left_out = (0..lines.len()).filter(|index| !kept.contains(index));
    let leaving_out: f32 = left_out.map(|index| if is_like_a_line(index) { WORD_COST } else { ICON_COST }).sum();
    let allowed_gap = if text.contains("  ") || text.contains(is_square) { height * 3 / 2 } else { height * 3 / 4 };
    let has_hole = lines[kept.clone()].iter().any(|line| ink.widest_gap(*line) > allowed_gap);
    let breaks_a_word = kept.len() > text.split([' ', '\n', '-', '/']).count()
        && text.len() < LONGEST_WORD
        && !text.contains(is_square);
    let is_not_letters = text.len() > 3 && !LETTER_DENSITY.contains(&ink.density(lines[kept.start]));
    leaving_out + WORD_COST * f32::from(u8::from(is_not_letters) + u8::from(has_hole) + u8::from(breaks_a_word) * 2)
}

pub(crate) fn best_reading(ink: &Ink, text: &str, font: Font) -> Option<Reading> {
    let shape = Shape::of(text, font);
    let capitals = Shape::of(&text.to_uppercase(), font);
    let has_low_letters = text.matches(|letter| "acegmnopqrsuvwxyz".contains(letter)).count() * 4 >= text.len();
    let mut best: Option<Reading> = None;
    let least = |best: &Option<Reading>| best.as_ref().map_or(f32::MAX, |reading| reading.error);
    for (span, cost) in spans(ink) {
        if cost >= least(&best) {
            break;
        }
        let lines = ink.lines(&span);
        for (above, below) in [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (3, 0)] {
            let range = above..lines.len().saturating_sub(below);
            let Some(kept @ [first, ..]) = lines.get(range.clone()) else { continue };
            let is_in_capitals = has_low_letters && ink.is_top_heavy(*first);
            let ends_in_dots = kept.last().is_some_and(|last| ink.ends_in_dots(*last));
            let as_written = shape.read(kept, cost + if is_in_capitals { CAPITALS_COST } else { 0.0 }, ends_in_dots);
            let in_capitals = if is_in_capitals { capitals.read(kept, cost, ends_in_dots) } else { None };
            let in_capitals = in_capitals.map(|reading| Reading { is_in_capitals, ..reading });
            for mut reading in as_written.into_iter().chain(in_capitals) {
                // Looking for doubts is slow, and can only add to the error.
                if reading.error < least(&best) {
                    reading.error += doubt(ink, text, &lines, range.clone());
                }
                if reading.error < least(&best) {
                    best = Some(reading);
                }
            }
        }
    }
    best
}
