//! The strokes in a view, apart from their colour.

use crate::{
    area::{Area, px},
    picture::Grid,
};
use std::ops::Range;

const MIN_LINE: i32 = px(8);

/// How much of each pixel of an area is ink, from 0 to 255.
pub(crate) struct Ink {
    pub area: Area,
    cover: Grid<u8>,
}

pub(crate) fn runs(range: Range<i32>, is_set: impl Fn(i32) -> bool) -> Vec<Range<i32>> {
    let mut runs: Vec<Range<i32>> = Vec::new();
    for place in range.filter(|place| is_set(*place)) {
        match runs.last_mut() {
            Some(run) if run.end == place => run.end += 1,
            _ => runs.push(place..place + 1),
        }
    }
    runs
}

/// Close lines touch where the tail of a letter meets the top of another. `counts` has the ink of each row.
fn parted(counts: &[usize], rows: Range<i32>) -> Vec<Range<i32>> {
    let most = |rows: Range<i32>| rows.map(|y| counts[y as usize]).max().unwrap_or(0);
    let Some(valley) = (rows.start + MIN_LINE..rows.end - MIN_LINE).min_by_key(|y| counts[*y as usize]) else {
        return vec![rows];
    };
    let (above, below) = (rows.start..valley, valley..rows.end);
    let is_even = above.len().min(below.len()) * 4 > rows.len();
    if !is_even || counts[valley as usize] * 7 > most(above.clone()).min(most(below.clone())) {
        return vec![rows];
    }
    [parted(counts, above), parted(counts, below)].concat()
}

/// Joins each row of dots or accents to the nearer line.
fn with_accents(bands: &[Area]) -> Vec<Area> {
    let mut lines: Vec<Area> = Vec::new();
    for (index, band) in bands.iter().enumerate() {
        let is_joined = |last: &Area| {
            let low = last.height().min(band.height());
            let high = last.height().max(band.height());
            let gap = band.top - last.bottom;
            let is_next_nearer =
                band.height() == low && bands.get(index + 1).is_some_and(|next| next.top - band.bottom < gap);
            low * 5 < high * 2 && low < px(4) && gap * 4 < high && !is_next_nearer
        };
        match lines.last_mut() {
            Some(last) if is_joined(last) => *last = last.with(*band),
            _ => lines.push(*band),
        }
    }
    lines
}

impl Ink {
    pub fn new(area: Area, cover: impl Fn(i32, i32) -> i32) -> Self {
        let at = |x, y| cover(area.left + x, area.top + y).clamp(0, 255) as u8;
        Self { area, cover: Grid::from_fn(area.width() as u16, area.height() as u16, at) }
    }

    pub fn cover(&self, x: i32, y: i32) -> u8 {
        self.cover.at(x - self.area.left, y - self.area.top)
    }

    pub fn has(&self, x: i32, y: i32) -> bool {
        self.cover(x, y) > 90
    }

    pub fn lines(&self, columns: &Range<i32>) -> Vec<Area> {
        let mut lines: Vec<Area> = Vec::new();
        let count = |y: i32| columns.clone().filter(|x| self.has(*x, y)).count();
        let counts: Vec<_> = (self.area.top..self.area.bottom).map(count).collect();
        for rows in
            runs(0..self.area.height(), |y| counts[y as usize] > 0).into_iter().flat_map(|rows| parted(&counts, rows))
        {
            let rows = rows.start + self.area.top..rows.end + self.area.top;
            let is_inked = |x: &i32| rows.clone().any(|y| self.has(*x, y));
            let left = columns.clone().find(is_inked).unwrap_or(columns.start);
            let right = columns.clone().rfind(is_inked).unwrap_or(left) + 1;
            lines.push(Area { left, top: rows.start, right, bottom: rows.end });
        }
        with_accents(&lines)
    }

    /// The usual width of an upright stroke.
    pub fn stem(&self, area: Area) -> f32 {
        let mut widths = Vec::new();
        for y in area.top..area.bottom {
            for run in runs(area.left..area.right, |x| self.cover(x, y) > 40) {
                widths.push(run.map(|x| u32::from(self.cover(x, y))).sum::<u32>());
            }
        }
        widths.sort_unstable();
        widths.get(widths.len() * 2 / 5).map_or(0.0, |width| *width as f32 / 255.0)
    }

    pub fn density(&self, line: Area) -> f32 {
        line.points().filter(|(x, y)| self.has(*x, *y)).count() as f32 / line.size().max(1) as f32
    }

    pub fn widest_gap(&self, line: Area) -> i32 {
        let gaps = runs(line.left..line.right, |x| !(line.top..line.bottom).any(|y| self.has(x, y)));
        gaps.iter().map(|gap| gap.len() as i32).max().unwrap_or(0)
    }

    /// The last half of a letter's width has nothing but dots.
    pub fn ends_in_dots(&self, line: Area) -> bool {
        let end = Area { left: line.right - line.height() / 2, ..line };
        let dots = Area::of_points(end.points().filter(|(x, y)| self.has(*x, *y)));
        dots.is_some_and(|dots| dots.height() * 10 < line.height() * 3)
    }

    /// Capitals have as much ink at their top as in their middle.
    pub fn is_top_heavy(&self, line: Area) -> bool {
        let amount = |from: i32, to: i32| {
            let rows = Area {
                top: line.top + line.height() * from / 100,
                bottom: line.top + line.height() * to / 100,
                ..line
            };
            rows.points().map(|(x, y)| f32::from(self.cover(x, y))).sum::<f32>() / rows.height().max(1) as f32
        };
        amount(4, 22) > amount(40, 70) * 0.72
    }
}
