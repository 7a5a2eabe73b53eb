//! Pixels: reading, resampling and writing them.

use crate::area::Area;
use page::metadata::Orientation;
use ports::{Result, bail, error};
use std::{collections::BTreeMap, io::Cursor};
use zune_jpeg::zune_core::{colorspace::ColorSpace, options::DecoderOptions};

pub const MAX_SCREENSHOT_BYTES: usize = 30 << 20;
const MAX_PIXELS: usize = 20_000_000;
/// So many pixels are enough to tell an area's commonest colour.
const COLOUR_SAMPLES: i64 = 4000;

pub(crate) type Rgb = [u8; 3];

/// In the channel that differs most.
pub(crate) fn difference(one: Rgb, other: Rgb) -> i32 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2])).into()
}

pub(crate) fn mean(colours: impl Iterator<Item = Rgb>) -> Rgb {
    let mut sums = [0u64; 3];
    let mut count = 0;
    for colour in colours {
        (0..3).for_each(|channel| sums[channel] += u64::from(colour[channel]));
        count += 1;
    }
    sums.map(|sum| ((sum + count / 2) / count.max(1)) as u8)
}

/// With its share of all.
pub(crate) fn commonest(colours: impl Iterator<Item = Rgb>) -> (Rgb, f32) {
    let mut counts = BTreeMap::<Rgb, u32>::new();
    colours.for_each(|colour| *counts.entry(colour).or_default() += 1);
    let total: u32 = counts.values().sum();
    let most = counts.into_iter().max_by_key(|(_, count)| *count);
    most.map_or(([255; 3], 0.0), |(colour, count)| (colour, count as f32 / total as f32))
}

/// One value for each pixel.
#[derive(Clone)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

pub type Picture = Grid<Rgb>;

impl<T: Copy> Grid<T> {
    pub(crate) fn filled(size: Area, value: T) -> Self {
        Self { width: size.width(), height: size.height(), values: vec![value; size.size() as usize] }
    }

    pub fn from_fn(width: u16, height: u16, value: impl Fn(i32, i32) -> T) -> Self {
        let area = Area::sized(0, 0, width.max(1).into(), height.max(1).into());
        Self { width: area.right, height: area.bottom, values: area.points().map(|(x, y)| value(x, y)).collect() }
    }

    pub(crate) fn area(&self) -> Area {
        Area::sized(0, 0, self.width, self.height)
    }

    /// Outside, it is the nearest value inside.
    pub(crate) fn at(&self, x: i32, y: i32) -> T {
        self.values[(y.clamp(0, self.height - 1) * self.width + x.clamp(0, self.width - 1)) as usize]
    }

    pub(crate) fn set(&mut self, x: i32, y: i32, value: T) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.values[(y * self.width + x) as usize] = value;
        }
    }

    pub(crate) fn fill(&mut self, area: Area, value: T) {
        area.within(self.area()).points().for_each(|(x, y)| self.set(x, y, value));
    }

    pub(crate) fn cropped(&self, area: Area) -> Self {
        Self::from_fn(area.width() as u16, area.height() as u16, |x, y| self.at(area.left + x, area.top + y))
    }
}

/// The bytes, and how many of them make one pixel.
fn png_samples(bytes: &[u8]) -> Option<(Vec<u8>, usize)> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let mut samples = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut samples).ok()?;
    Some((samples, frame.color_type.samples()))
}

fn jpeg_samples(bytes: &[u8]) -> Option<(Vec<u8>, usize)> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB).set_strict_mode(true);
    let samples = zune_jpeg::JpegDecoder::new_with_options(Cursor::new(bytes), options).decode().ok()?;
    Some((samples, 3))
}

impl Picture {
    /// A PNG or a JPEG, the way up that a browser shows it.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let damaged = || error!(InvalidArgument, "phone-not-a-screenshot");
        let size = imagesize::blob_size(bytes).map_err(|_| damaged())?;
        let pixels = size.width.saturating_mul(size.height);
        if bytes.len() > MAX_SCREENSHOT_BYTES || pixels > MAX_PIXELS {
            bail!(TooLarge, "phone-screenshot-too-large");
        }
        let decoded = if bytes.starts_with(b"\x89PNG") { png_samples(bytes) } else { jpeg_samples(bytes) };
        let (samples, channels) = decoded.ok_or_else(damaged)?;
        if pixels == 0 || samples.len() != pixels * channels {
            return Err(damaged());
        }
        let colour = |pixel: &[u8]| if channels < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
        let values = samples.chunks_exact(channels).map(colour).collect();
        let stored = Self { width: size.width as i32, height: size.height as i32, values };
        Ok(match Orientation::of(bytes) {
            Some(orientation) => stored.upright(orientation),
            None => stored,
        })
    }

    fn upright(&self, orientation: Orientation) -> Self {
        let (width, height) =
            if orientation.swaps_sides() { (self.height, self.width) } else { (self.width, self.height) };
        let places = Area::sized(0, 0, width, height).points();
        let stored = places.map(|shown| orientation.stored_place(shown, (self.width, self.height)));
        Self { width, height, values: stored.map(|(x, y)| self.at(x, y)).collect() }
    }

    pub(crate) fn commonest_in(&self, area: Area) -> Rgb {
        // An odd step does not fall into the same columns again and again.
        let step = (area.size() / COLOUR_SAMPLES) | 1;
        let width = i64::from(area.width());
        let places = (0..area.size()).step_by(step as usize);
        let colours =
            places.map(|place| self.at(area.left + (place % width) as i32, area.top + (place / width) as i32));
        // The noise of a JPEG spreads one colour over many values, so the commonest kind is found first.
        let kind = |colour: Rgb| colour.map(|channel| channel / 24);
        let (usual, _) = commonest(colours.clone().map(kind));
        commonest(colours.filter(|colour| kind(*colour) == usual)).0
    }

    /// Each new pixel is the mean of what it covers, or of one old pixel's width if it covers less.
    pub(crate) fn resampled(&self, scale: f32) -> Self {
        let reach = (0.5 / scale).max(0.5);
        let weights = |length: i32| -> Vec<Vec<(i32, f32)>> {
            let of = |place: i32| {
                let centre = (place as f32 + 0.5) / scale;
                let (from, to) = (centre - reach, centre + reach);
                let share = |old: i32| (to.min(old as f32 + 1.0) - from.max(old as f32)) / (2.0 * reach);
                (from.floor() as i32..to.ceil() as i32).map(|old| (old, share(old))).collect()
            };
            (0..((length as f32 * scale).round() as i32).max(1)).map(of).collect()
        };
        let columns = weights(self.width);
        let rows = weights(self.height);
        Self::from_fn(columns.len() as u16, rows.len() as u16, |x, y| {
            let mut sums = [0.5; 3];
            for (row, row_share) in &rows[y as usize] {
                for (column, column_share) in &columns[x as usize] {
                    let old = self.at(*column, *row);
                    (0..3).for_each(|channel| sums[channel] += f32::from(old[channel]) * row_share * column_share);
                }
            }
            sums.map(|sum| sum as u8)
        })
    }
}

impl Grid<[u8; 4]> {
    pub(crate) fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(self.values.as_flattened()));
        written.expect("a grid has one value for each pixel");
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_that_is_stored_on_its_side_is_read_upright() {
        let turned_right = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, 3, 2).write_header().unwrap();
        writer.write_chunk(png::chunk::eXIf, turned_right).unwrap();
        writer.write_image_data(&[1, 2, 3, 4, 5, 6]).unwrap();
        writer.finish().unwrap();
        let picture = Picture::decode(&bytes).unwrap();
        assert_eq!((picture.width, picture.height), (2, 3));
        assert_eq!(picture.values, [4, 1, 5, 2, 6, 3].map(|grey| [grey; 3]));
    }
}
