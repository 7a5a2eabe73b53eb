//! Screenshots, and how they differ.

use ports::{Result, error};
use protocol::Rect;
use std::collections::HashMap;
use styles::Colour;

/// In any channel. Less is smoothing.
const THRESHOLD: u8 = 24;
const MARK: [u8; 3] = [225, 29, 72];
/// A palette is taken from about this many pixels.
const PALETTE_SAMPLES: f64 = 40_000.0;
/// In any channel: how far colours may be from each other and count as one, or from a mix and count as that.
const PALETTE_TOLERANCE: u8 = 6;
const MIX_TOLERANCE: f64 = 4.0;
/// In any channel. An icon that is fainter than this covers no pixel fully.
const MIN_ICON_CONTRAST: u8 = 16;
/// In pixels.
const GRID: usize = 11;
/// Of 255.
const MIN_COVERAGE_OF_A_MARK: u8 = 96;
const MIN_CONTRAST_OF_A_MARK: u8 = 48;
const MIN_PIXELS_OF_A_MARK: usize = 12;

/// A screenshot of `area`, at its real size.
pub struct Picture {
    pub(crate) area: Rect,
    width: usize,
    height: usize,
    channels: usize,
    bytes: Vec<u8>,
}

impl Picture {
    pub fn decode(png: &[u8], area: Rect) -> Result<Self> {
        let read = || {
            let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info()?;
            let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
            let frame = reader.next_frame(&mut bytes)?;
            Ok(Self {
                area,
                width: frame.width as usize,
                height: frame.height as usize,
                channels: frame.color_type.samples().max(3),
                bytes,
            })
        };
        read().map_err(|cause: png::DecodingError| error!(Io, "picture-browser-screenshot-damaged", cause))
    }

    /// `bytes` has the red, green and blue of each pixel, row by row.
    pub fn from_rgb(area: Rect, bytes: Vec<u8>) -> Self {
        Self { area, width: area.w as usize, height: area.h as usize, channels: 3, bytes }
    }

    /// The bytes of `length` pixels from this place on the page, if it has them all.
    fn strip(&self, x: i64, y: i64, length: i64) -> Option<&[u8]> {
        let x = usize::try_from(x.checked_sub(self.area.x.round() as i64)?).ok()?;
        let y = usize::try_from(y.checked_sub(self.area.y.round() as i64)?).ok()?;
        let end = x.checked_add(usize::try_from(length).ok()?)?;
        if end > self.width || y >= self.height {
            return None;
        }
        self.bytes.get((y * self.width + x) * self.channels..(y * self.width + end) * self.channels)
    }

    /// By its place on the page.
    pub(crate) fn at(&self, x: i64, y: i64) -> Option<[u8; 3]> {
        self.strip(x, y, 1)?.first_chunk().copied()
    }

    pub(crate) fn holds(&self, rect: Rect) -> bool {
        rect.beyond(self.area) <= 1.0
    }

    /// Whether a colour lies among those within a pixel of this place, as smoothing and rounding would leave it.
    fn explains(&self, x: i64, y: i64, colour: [u8; 3], tolerance: u8) -> bool {
        let (mut low, mut high) = ([u8::MAX; 3], [0; 3]);
        for near in (-1..=1).flat_map(|down| (-1..=1).filter_map(move |across| self.at(x + across, y + down))) {
            low = std::array::from_fn(|channel| low[channel].min(near[channel]));
            high = std::array::from_fn(|channel| high[channel].max(near[channel]));
        }
        (0..3).all(|channel| {
            (low[channel].saturating_sub(tolerance)..=high[channel].saturating_add(tolerance))
                .contains(&colour[channel])
        })
    }

    /// The places in `rect` where `other`, moved back by `offset`, looks different.
    pub(crate) fn differing<'a>(
        &'a self,
        other: &'a Self,
        rect: Rect,
        offset: (f64, f64),
        tolerance: u8,
    ) -> impl Iterator<Item = (i64, i64)> + 'a {
        let (across, down) = (offset.0.round() as i64, offset.1.round() as i64);
        let rect = rect.within(self.area);
        let columns = span(rect.x, rect.right());
        // Most rows are the same, and are passed over whole.
        let rows = span(rect.y, rect.bottom()).filter(move |y| {
            let own = self.strip(columns.start, *y, columns.end - columns.start);
            own.is_none() || own != other.strip(columns.start + across, y + down, columns.end - columns.start)
        });
        let places = rows.flat_map(move |y| span(rect.x, rect.right()).map(move |x| (x, y)));
        places.filter(move |&(x, y)| match (self.at(x, y), other.at(x + across, y + down)) {
            (Some(own), Some(theirs)) if own != theirs => {
                !self.explains(x, y, theirs, tolerance) || !other.explains(x + across, y + down, own, tolerance)
            }
            _ => false,
        })
    }

    /// Whether no channel of any pixel differs by more than `tolerance`.
    pub fn is_like(&self, other: &Self, tolerance: u8) -> bool {
        (self.width, self.height, self.channels) == (other.width, other.height, other.channels)
            && self.bytes.iter().zip(&other.bytes).all(|(own, theirs)| own.abs_diff(*theirs) <= tolerance)
    }

    /// The colours in `rect` and the share that each covers, largest first. Near colours count as one.
    pub fn palette(&self, rect: Rect) -> Vec<(Colour, f64)> {
        let rect = rect.within(self.area);
        let mut counts = HashMap::<[u8; 3], usize>::new();
        let step = (rect.area() / PALETTE_SAMPLES).max(1.0) as usize | 1;
        places(rect)
            .step_by(step)
            .filter_map(|(x, y)| self.at(x, y))
            .for_each(|pixel| *counts.entry(pixel).or_default() += 1);
        let total = counts.values().sum::<usize>().max(1) as f64;
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_unstable_by_key(|(pixel, count)| (std::cmp::Reverse(*count), *pixel));
        let mut palette = Vec::<([u8; 3], f64)>::new();
        for (pixel, count) in counts {
            match palette.iter_mut().find(|(known, _)| distance(*known, pixel) <= PALETTE_TOLERANCE) {
                Some((_, share)) => *share += count as f64 / total,
                None => palette.push((pixel, count as f64 / total)),
            }
        }
        palette.sort_by(|a, b| b.1.total_cmp(&a.1));
        palette.into_iter().map(|(pixel, share)| (Colour::from_bytes(pixel), share)).collect()
    }

    /// How much of each pixel an icon covers, from 0 to 255, and the colour of its strongest pixels.
    pub(crate) fn coverage(&self, rect: Rect) -> Option<(Picture, Colour)> {
        let area =
            Rect { x: rect.x.round() - 1.0, y: rect.y.round() - 1.0, w: rect.w.round() + 2.0, h: rect.h.round() + 2.0 };
        let pixels: Vec<_> = places(area).map(|(x, y)| self.at(x, y)).collect::<Option<_>>()?;
        let ground = *pixels.first()?;
        let strongest = *pixels.iter().max_by_key(|pixel| distance(**pixel, ground))?;
        let full = u32::from(distance(strongest, ground).max(MIN_ICON_CONTRAST));
        let bytes =
            pixels.iter().flat_map(|pixel| [(u32::from(distance(*pixel, ground)) * 255 / full) as u8; 3]).collect();
        Some((Self::from_rgb(area, bytes), Colour::from_bytes(strongest)))
    }

    /// Among the points of a coarse grid that `is_wanted` picks.
    pub(crate) fn commonest_where(&self, is_wanted: impl Fn((f64, f64)) -> bool) -> Option<Colour> {
        let mut counts = std::collections::BTreeMap::<[u8; 3], usize>::new();
        for y in span(self.area.y, self.area.y + self.height as f64).step_by(GRID) {
            let points = span(self.area.x, self.area.x + self.width as f64)
                .step_by(GRID)
                .filter(|x| is_wanted((*x as f64, y as f64)));
            points.filter_map(|x| self.at(x, y)).for_each(|pixel| *counts.entry(pixel).or_default() += 1);
        }
        counts.into_iter().max_by_key(|(_, count)| *count).map(|(pixel, _)| Colour::from_bytes(pixel))
    }

    /// How many pixels the marks in `rect` would cover if they were solid.
    pub(crate) fn ink(&self, rect: Rect) -> Option<f64> {
        let (coverage, _) = self.coverage(rect.within(self.area))?;
        Some(coverage.bytes.iter().step_by(3).map(|covered| f64::from(*covered)).sum::<f64>() / 255.0)
    }

    /// The box around the marks in `rect`. Nothing if it has none.
    pub(crate) fn extent(&self, rect: Rect) -> Option<Rect> {
        let (coverage, _) = self.coverage(rect.within(self.area))?;
        let is_marked =
            |(x, y): &(i64, i64)| coverage.at(*x, *y).is_some_and(|pixel| pixel[0] >= MIN_COVERAGE_OF_A_MARK);
        let dots =
            places(coverage.area).filter(is_marked).map(|(x, y)| Rect { x: x as f64, y: y as f64, w: 1.0, h: 1.0 });
        dots.reduce(Rect::joined)
    }

    /// The colour of a mark that stands out in `rect`, such as a dot that a pseudo-element draws.
    pub(crate) fn mark_in(&self, rect: Rect, ground: Colour) -> Option<Colour> {
        let pixels = places(rect.within(self.area)).filter_map(|(x, y)| self.at(x, y));
        let marks: Vec<_> = pixels.filter(|pixel| distance(*pixel, ground.bytes()) >= MIN_CONTRAST_OF_A_MARK).collect();
        let strongest = marks.iter().max_by_key(|pixel| distance(**pixel, ground.bytes()));
        strongest.filter(|_| marks.len() >= MIN_PIXELS_OF_A_MARK).map(|pixel| Colour::from_bytes(*pixel))
    }

    fn row(&self, y: usize) -> impl Iterator<Item = &[u8]> {
        let length = self.width * self.channels;
        self.bytes.get(y * length..(y + 1) * length).unwrap_or_default().chunks_exact(self.channels)
    }
}

pub(crate) fn distance(one: [u8; 3], other: [u8; 3]) -> u8 {
    (0..3).map(|channel| one[channel].abs_diff(other[channel])).max().unwrap_or_default()
}

/// Whether the colour is a mix of the two others.
pub(crate) fn lies_between(colour: [u8; 3], one: [u8; 3], other: [u8; 3]) -> bool {
    let share = f64::from(distance(colour, one)) / f64::from(distance(other, one).max(1));
    let mixed = |channel: usize| f64::from(one[channel]) * (1.0 - share) + f64::from(other[channel]) * share;
    share < 1.0 && (0..3).all(|channel| (mixed(channel) - f64::from(colour[channel])).abs() <= MIX_TOLERANCE)
}

fn span(from: f64, to: f64) -> std::ops::Range<i64> {
    from.round() as i64..to.round() as i64
}

fn places(rect: Rect) -> impl Iterator<Item = (i64, i64)> {
    span(rect.y, rect.bottom()).flat_map(move |y| span(rect.x, rect.right()).map(move |x| (x, y)))
}

/// The design, faded, with each pixel that differs or that only one of them has in red.
pub fn difference_image(frozen: &Picture, built: &Picture) -> Result<Vec<u8>> {
    let (width, height) = (frozen.width.max(built.width), frozen.height.max(built.height));
    // Each pixel is an index: 0 is the mark, and the rest are pale greys.
    let mut indexes = vec![0; width * height];
    for (y, row) in indexes.chunks_exact_mut(width).enumerate() {
        for (index, (a, b)) in row.iter_mut().zip(frozen.row(y).zip(built.row(y))) {
            if a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2])) < THRESHOLD {
                *index = 1 + a[1] / 4;
            }
        }
    }
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(MARK.into_iter().chain((192..=255).flat_map(|grey| [grey; 3])).collect::<Vec<u8>>());
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::NoFilter);
    let written =
        encoder.write_header().and_then(|mut writer| writer.write_image_data(&indexes).and_then(|()| writer.finish()));
    written.map_err(|cause| error!(Io, "picture-difference-image-could-not", cause))?;
    Ok(png)
}
