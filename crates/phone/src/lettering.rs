//! Finds a known text in the pixels of its view, and measures its type. A view often draws an icon too, so several
//! readings are tried, and the one whose shape is most like the text's is taken.

use crate::{
    area::{Area, DENSITY, px},
    glyphs::Font,
    picture::{Grid, Picture, Rgb, difference, mean},
};
use std::ops::Range;

/// A reading with a smaller error is surely the text. An error is the logarithm of a ratio of two sizes.
pub(crate) const GOOD_FIT: f32 = 0.2;
const MIN_CONTRAST: i32 = 14;
/// Leaving out what looks like an icon costs little, and leaving out what looks like a word costs much.
const ICON_COST: f32 = 0.03;
const WORD_COST: f32 = 0.25;
const CAPITALS_COST: f32 = 0.1;
/// The error of supposing that the text ends in an ellipsis.
const CUT_SHORT_ERROR: f32 = 0.19;
const MIN_ICON_GAP: i32 = px(2);
const SIZES: Range<f32> = 6.5..130.0;
const MAX_LINES: usize = 60;
const LINE_HEIGHT: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug)]
pub(crate) struct Lettering {
    pub text: String,
    pub ink: Area,
    /// The boxes of its lines.
    pub area: Area,
    pub lines: usize,
    /// In CSS pixels, as is `line_height`.
    pub size: f32,
    pub line_height: f32,
    pub weight: u16,
    pub colour: Rgb,
    pub align: Align,
    pub is_in_capitals: bool,
    pub is_cut_short: bool,
    pub is_underlined: bool,
    pub error: f32,
}

impl Lettering {
    /// For a text whose pixels cannot be measured.
    pub fn assumed(text: &str, area: Area, colour: Rgb) -> Self {
        Self {
            text: text.into(),
            ink: area,
            area,
            lines: 1,
            size: 16.0,
            line_height: 16.0 * LINE_HEIGHT,
            weight: 400,
            colour,
            align: Align::Left,
            is_in_capitals: false,
            is_cut_short: false,
            is_underlined: false,
            error: f32::MAX,
        }
    }
}

/// How much of each pixel of an area is ink, from 0 to 255.
struct Ink {
    area: Area,
    cover: Grid<u8>,
}

fn runs(range: Range<i32>, is_set: impl Fn(i32) -> bool) -> Vec<Range<i32>> {
    let mut runs: Vec<Range<i32>> = Vec::new();
    for place in range.filter(|place| is_set(*place)) {
        match runs.last_mut() {
            Some(run) if run.end == place => run.end += 1,
            _ => runs.push(place..place + 1),
        }
    }
    runs
}

impl Ink {
    fn new(area: Area, cover: impl Fn(i32, i32) -> i32) -> Self {
        let at = |x, y| cover(area.left + x, area.top + y).clamp(0, 255) as u8;
        Self { area, cover: Grid::from_fn(area.width() as u16, area.height() as u16, at) }
    }

    fn cover(&self, x: i32, y: i32) -> u8 {
        self.cover.at(x - self.area.left, y - self.area.top)
    }

    fn has(&self, x: i32, y: i32) -> bool {
        self.cover(x, y) > 90
    }

    fn lines(&self, columns: &Range<i32>) -> Vec<Area> {
        let mut lines: Vec<Area> = Vec::new();
        for rows in runs(self.area.top..self.area.bottom, |y| columns.clone().any(|x| self.has(x, y))) {
            let is_inked = |x: &i32| rows.clone().any(|y| self.has(*x, y));
            let left = columns.clone().find(is_inked).unwrap_or(columns.start);
            let right = columns.clone().rfind(is_inked).unwrap_or(left) + 1;
            let line = Area { left, top: rows.start, right, bottom: rows.end };
            // Dots and accents belong to their letters.
            let is_accent = |last: &Area| {
                let (low, high) = (last.height().min(line.height()), last.height().max(line.height()));
                low * 5 < high * 2 && (line.top - last.bottom) * 4 < high && low < px(4)
            };
            match lines.last_mut() {
                Some(last) if is_accent(last) => *last = last.with(line),
                _ => lines.push(line),
            }
        }
        lines
    }

    /// The usual width of an upright stroke.
    fn stem(&self, area: Area) -> f32 {
        let mut widths = Vec::new();
        for y in area.top..area.bottom {
            for run in runs(area.left..area.right, |x| self.cover(x, y) > 40) {
                widths.push(run.map(|x| u32::from(self.cover(x, y))).sum::<u32>());
            }
        }
        widths.sort_unstable();
        widths.get(widths.len() * 2 / 5).map_or(0.0, |width| *width as f32 / 255.0)
    }
}

#[derive(Clone)]
struct Reading {
    lines: Vec<Area>,
    /// In the picture's pixels.
    size: f32,
    error: f32,
    is_in_capitals: bool,
    is_cut_short: bool,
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

    fn read(self, lines: &[Area], cost: f32, can_be_cut: bool) -> Option<Reading> {
        let height = lines.iter().map(|line| line.height()).max()? as f32;
        let lowest = lines.iter().map(|line| line.height()).min()? as f32;
        let by_height = (height - 0.5) / (self.rise + self.depth);
        // A space is lost where a line breaks, and the letters at its ends have no room beside them.
        let lost = 0.25 * (lines.len() - 1) as f32 + 0.08;
        let by_width = lines.iter().map(|line| line.width()).sum::<i32>() as f32 / (self.width - lost).max(0.1);
        let is_apart = lines.windows(2).any(|pair| (pair[1].top - pair[0].bottom) as f32 > height * 2.5);
        let cost = cost + if lowest < height * 0.5 || is_apart { WORD_COST } else { 0.0 };
        let error = (by_width / by_height).ln();
        let is_cut_short = can_be_cut && error < -CUT_SHORT_ERROR && lines[0].width() as f32 > by_height * 7.0;
        let is_width_telling = error.abs() < GOOD_FIT * 1.5 && self.width > 1.2 && !is_cut_short;
        let size = if is_width_telling { by_width } else { by_height };
        if !SIZES.contains(&(size / DENSITY as f32)) || lines.len() > MAX_LINES {
            return None;
        }
        let error = cost + if is_cut_short { CUT_SHORT_ERROR + 0.05 * -error } else { error.abs() };
        Some(Reading { lines: lines.into(), size, error, is_in_capitals: false, is_cut_short })
    }
}

/// The columns that the text may lie in: all, or all but something at one side or at both.
fn spans(ink: &Ink) -> Vec<(Range<i32>, f32)> {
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
    pairs.filter(|(span, _)| !span.is_empty()).collect()
}

fn best_reading(ink: &Ink, text: &str, font: Font) -> Option<Reading> {
    let shape = Shape::of(text, font);
    let capitals = Shape::of(&text.to_uppercase(), font);
    let mut readings = Vec::new();
    for (span, cost) in spans(ink) {
        let lines = ink.lines(&span);
        for (above, below) in [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (3, 0)] {
            let Some(kept) = lines.get(above..lines.len().saturating_sub(below)) else { continue };
            let cost = cost + ICON_COST * (above + below) as f32;
            let reaches_side = kept.iter().any(|line| (ink.area.right - line.right) * 5 < ink.area.width());
            readings.extend(shape.read(kept, cost, reaches_side));
            let in_capitals = capitals.read(kept, cost + CAPITALS_COST, false).filter(|read| read.error < GOOD_FIT);
            readings.extend(in_capitals.map(|reading| Reading { is_in_capitals: true, ..reading }));
        }
    }
    readings.into_iter().min_by(|one, other| one.error.total_cmp(&other.error))
}

fn align_of(lines: &[Area]) -> Align {
    let spread = |edge: fn(&Area) -> i32| {
        lines.iter().map(edge).max().unwrap_or(0) - lines.iter().map(edge).min().unwrap_or(0)
    };
    let left = (spread(|line| line.left) - px(1), Align::Left);
    let choices = [left, (spread(|line| line.centre().0), Align::Centre), (spread(|line| line.right), Align::Right)];
    choices.into_iter().min_by_key(|(spread, _)| *spread).map_or(Align::Left, |(_, align)| align)
}

pub(crate) struct Reader<'a> {
    pub picture: &'a Picture,
    /// The pixels that are known to be something else.
    pub taken: &'a Grid<bool>,
    pub font: Font,
}

impl Reader<'_> {
    /// What differs from `ground`. The strongest few pixels are full ink.
    fn ink_on(&self, area: Area, ground: Rgb) -> Option<Ink> {
        let strength = |x, y| if self.taken.at(x, y) { 0 } else { difference(self.picture.at(x, y), ground) };
        let mut strengths: Vec<_> = area.points().map(|(x, y)| strength(x, y)).filter(|it| *it >= MIN_CONTRAST).collect();
        strengths.sort_unstable();
        let full = *strengths.get(strengths.len() * 3 / 4)?;
        Some(Ink::new(area, |x, y| strength(x, y) * 255 / full))
    }

    /// On a photo, text is nearly always white or black.
    fn ink_in(&self, area: Area, colour: Rgb) -> Ink {
        Ink::new(area, |x, y| if self.taken.at(x, y) { 0 } else { 300 - difference(self.picture.at(x, y), colour) * 6 })
    }

    fn measure(&self, ink: &Ink, text: &str, reading: &Reading, ground: Option<Rgb>) -> Option<Lettering> {
        let inked = Area::around(reading.lines.iter().copied())?;
        let points = inked.points().filter(|(x, y)| ink.has(*x, *y));
        let mut colours: Vec<_> = points.map(|(x, y)| self.picture.at(x, y)).collect();
        let mut stem = ink.stem(inked);
        if let Some(ground) = ground {
            colours.sort_by_key(|colour| -difference(*colour, ground));
            colours = colours[colours.len() / 20..=colours.len() / 4].into();
            // Measured again against the text's own colour, since an icon beside it may be stronger.
            let full = difference(mean(colours.iter().copied()), ground).max(1);
            stem = Ink::new(inked, |x, y| difference(self.picture.at(x, y), ground) * 255 / full).stem(inked);
        }
        let weight = self.font.weight(text, stem / reading.size);
        let is_by_width = !reading.is_cut_short;
        let size = reading.size / if is_by_width { self.font.widening(text, weight) } else { 1.0 };

        let lines = reading.lines.len();
        let drawn = if reading.is_in_capitals { text.to_uppercase() } else { text.into() };
        let pitch = match reading.lines[..] {
            [first, .., last] => ((last.top - first.top) as f32 / (lines - 1) as f32).max(size * 1.1),
            _ => size * LINE_HEIGHT,
        };
        let baseline = inked.top as f32 + self.font.rise(&drawn) * size;
        let top = (baseline - self.font.middle() * size - pitch / 2.0).round() as i32;
        let bearing = (size * 0.04).round() as i32;
        Some(Lettering {
            text: text.into(),
            ink: inked,
            area: Area { top, bottom: top + (pitch * lines as f32).round() as i32, ..inked.grown(bearing, 0) },
            lines,
            size: size / DENSITY as f32,
            line_height: pitch / DENSITY as f32,
            weight,
            colour: mean(colours.into_iter()),
            align: align_of(&reading.lines),
            is_in_capitals: reading.is_in_capitals,
            is_cut_short: reading.is_cut_short,
            is_underlined: false,
            error: reading.error,
        })
    }

    fn read_whole(&self, area: Area, text: &str) -> Option<Lettering> {
        let ground = self.picture.commonest_in(area);
        let read = |ink: Ink, ground| self.measure(&ink, text, &best_reading(&ink, text, self.font)?, ground);
        let plain = read(self.ink_on(area, ground)?, Some(ground));
        let is_flat = |(x, y): &(i32, i32)| difference(self.picture.at(*x, *y), ground) < MIN_CONTRAST;
        let is_on_photo = (area.points().filter(is_flat).count() as i64) < area.size() / 2;
        if !is_on_photo {
            return plain;
        }
        let on_photo = [[255; 3], [0; 3]].into_iter().filter_map(|colour| read(self.ink_in(area, colour), None));
        on_photo.chain(plain).min_by(|one, other| one.error.total_cmp(&other.error))
    }

    /// Flutter joins the texts of a row with line breaks, although each has its own type.
    fn read_by_line(&self, area: Area, text: &str) -> Option<Vec<Lettering>> {
        let texts: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        if !(2..=6).contains(&texts.len()) {
            return None;
        }
        let ink = self.ink_on(area, self.picture.commonest_in(area))?;
        let mut spans = spans(&ink);
        spans.sort_by(|one, other| one.1.total_cmp(&other.1));
        let splits = spans.iter().map(|(span, _)| ink.lines(span)).filter(|lines| lines.len() == texts.len());
        splits.take(4).find_map(|lines| {
            let read = |(line, text): (&Area, &&str)| {
                self.read_whole(line.grown(px(1), px(1)).within(area), text).filter(|found| found.error < GOOD_FIT)
            };
            lines.iter().zip(&texts).map(read).collect()
        })
    }

    /// Nothing if the area shows no letters.
    pub fn read(&self, area: Area, text: &str) -> Vec<Lettering> {
        if area.is_empty() {
            return vec![];
        }
        self.read_by_line(area, text).unwrap_or_else(|| self.read_whole(area, text).into_iter().collect())
    }
}
