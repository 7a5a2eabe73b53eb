//! Measures the type of a known text in the pixels of its view.

use crate::{
    area::{Area, DENSITY, px},
    glyphs::Font,
    ink::Ink,
    picture::{Grid, Picture, Rgb, difference, mean},
    reading::{GOOD_FIT, Reading, best_reading, spans},
};
use std::ops::Range;

const MIN_CONTRAST: i32 = 14;
/// Words whose colours differ by more are in different colours.
const OTHER_COLOUR: i32 = 75;
const MAX_WORDS: usize = 200;
const LINE_HEIGHT: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// Words in one colour and weight, such as a link in a sentence.
#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    /// Its bytes in the text.
    pub range: Range<usize>,
    pub colour: Rgb,
    pub weight: u16,
}

#[derive(Clone, Debug)]
pub(crate) struct Lettering {
    pub text: String,
    /// Those that differ from the rest.
    pub phrases: Vec<Phrase>,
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
            phrases: vec![],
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

fn align_of(lines: &[Area]) -> Align {
    let spread =
        |edge: fn(&Area) -> i32| lines.iter().map(edge).max().unwrap_or(0) - lines.iter().map(edge).min().unwrap_or(0);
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
        let mut strengths: Vec<_> =
            area.points().map(|(x, y)| strength(x, y)).filter(|it| *it >= MIN_CONTRAST).collect();
        strengths.sort_unstable();
        let full = *strengths.get(strengths.len() * 3 / 4)?;
        Some(Ink::new(area, |x, y| strength(x, y) * 255 / full))
    }

    /// On a photo, text is nearly always white or black.
    fn ink_in(&self, area: Area, colour: Rgb) -> Ink {
        Ink::new(area, |x, y| if self.taken.at(x, y) { 0 } else { 300 - difference(self.picture.at(x, y), colour) * 6 })
    }

    /// The colour of the strokes in an area, and their usual width.
    fn strokes(&self, area: Area, ground: Rgb) -> Option<(Rgb, f32)> {
        let colours = area.points().map(|(x, y)| self.picture.at(x, y));
        let mut colours: Vec<_> = colours.filter(|colour| difference(*colour, ground) >= MIN_CONTRAST * 2).collect();
        colours.sort_by_key(|colour| -difference(*colour, ground));
        let colour = mean(colours.get(colours.len() / 30..=colours.len() / 5)?.iter().copied());
        let full = difference(colour, ground).max(1);
        Some((colour, Ink::new(area, |x, y| difference(self.picture.at(x, y), ground) * 255 / full).stem(area)))
    }

    /// Each word is looked for where the widths of the letters before it put it.
    fn phrases(&self, text: &str, reading: &Reading, ground: Rgb) -> Vec<Phrase> {
        let drawn = reading.lines.iter().map(|line| line.width()).sum::<i32>() as f32;
        let scale = if reading.is_cut_short { reading.size } else { drawn / self.font.width(text) };
        let mut phrases: Vec<Phrase> = Vec::new();
        let mut start = 0;
        for word in text.split_inclusive(' ').take(MAX_WORDS) {
            let range = start..start + word.trim_end().len();
            start += word.len();
            let width = (self.font.width(word.trim_end()) * scale) as i32;
            let mut middle = (self.font.width(&text[..range.start]) * scale) as i32 + width / 2;
            let Some(line) = reading.lines.iter().find(|line| {
                middle -= line.width();
                middle < 0
            }) else {
                break;
            };
            let area = Area { left: line.right + middle, right: line.right + middle, ..*line }.grown(width * 2 / 5, 0);
            let strokes = self.strokes(area.within(*line), ground).filter(|_| range.len() >= 3);
            let own = strokes.map(|(colour, stem)| Phrase {
                range: range.clone(),
                colour,
                weight: self.font.weight(text, stem / reading.size),
            });
            let is_alike = |last: &Phrase, own: &Phrase| {
                difference(last.colour, own.colour) < OTHER_COLOUR && last.weight.abs_diff(own.weight) < 300
            };
            match (phrases.last_mut(), own) {
                (Some(last), own) if own.as_ref().is_none_or(|own| is_alike(last, own)) => last.range.end = range.end,
                (_, own) => phrases.extend(own),
            }
        }
        if let Some(last) = phrases.last_mut() {
            last.range.end = text.len();
        }
        phrases
    }

    fn measure(&self, ink: &Ink, text: &str, reading: &Reading, ground: Rgb, is_flat: bool) -> Option<Lettering> {
        let inked = Area::around(reading.lines.iter().copied())?;
        let on_photo = || {
            let colour = mean(inked.points().filter(|(x, y)| ink.has(*x, *y)).map(|(x, y)| self.picture.at(x, y)));
            let full = difference(colour, ground).max(1);
            (colour, Ink::new(inked, |x, y| 255 - difference(self.picture.at(x, y), colour) * 300 / full).stem(inked))
        };
        let on_flat = if is_flat { self.strokes(inked, ground) } else { None };
        let (mut colour, stem) = on_flat.unwrap_or_else(on_photo);
        let mut weight = self.font.weight(text, stem / reading.size);
        let mut phrases = if is_flat { self.phrases(text, reading, ground) } else { vec![] };
        match phrases[..] {
            [ref first, _, ..] => (colour, weight) = (first.colour, first.weight),
            _ => phrases.clear(),
        }
        phrases.retain(|phrase| {
            difference(phrase.colour, colour) >= OTHER_COLOUR || phrase.weight.abs_diff(weight) >= 300
        });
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
            phrases,
            ink: inked,
            area: Area { top, bottom: top + (pitch * lines as f32).round() as i32, ..inked.grown(bearing, 0) },
            lines,
            size: size / DENSITY as f32,
            line_height: pitch / DENSITY as f32,
            weight,
            colour,
            align: align_of(&reading.lines),
            is_in_capitals: reading.is_in_capitals,
            is_cut_short: reading.is_cut_short,
            is_underlined: false,
            error: reading.error,
        })
    }

    /// The commonest colour is the ground, unless a large icon has it. Then the ground is at the edge.
    fn read_whole(&self, area: Area, text: &str) -> Option<Lettering> {
        let commonest = self.picture.commonest_in(area);
        let at_edge = self.picture.commonest_in(Area { left: area.right - 1, ..area });
        let on_commonest = self.read_on(area, text, commonest);
        if difference(commonest, at_edge) < OTHER_COLOUR {
            return on_commonest;
        }
        on_commonest
            .into_iter()
            .chain(self.read_on(area, text, at_edge))
            .min_by(|one, other| one.error.total_cmp(&other.error))
    }

    fn read_on(&self, area: Area, text: &str, ground: Rgb) -> Option<Lettering> {
        let read = |ink: Ink, is_flat| self.measure(&ink, text, &best_reading(&ink, text, self.font)?, ground, is_flat);
        let plain = read(self.ink_on(area, ground)?, true);
        let is_flat = |(x, y): &(i32, i32)| difference(self.picture.at(*x, *y), ground) < MIN_CONTRAST;
        let is_on_photo = (area.points().filter(is_flat).count() as i64) < area.size() / 2;
        if !is_on_photo || plain.as_ref().is_some_and(|found| found.error < GOOD_FIT / 2.0) {
            return plain;
        }
        let on_photo = [[255; 3], [0; 3]].into_iter().filter_map(|colour| read(self.ink_in(area, colour), false));
        // Text stands out from its ground, and the light parts of a light photo do not.
        let stands_out = |found: &Lettering| difference(found.colour, ground) >= OTHER_COLOUR;
        on_photo.filter(stands_out).chain(plain).min_by(|one, other| one.error.total_cmp(&other.error))
    }

    /// Flutter joins the texts of a row with line breaks, although each has its own type.
    fn read_by_line(&self, area: Area, text: &str) -> Option<Vec<Lettering>> {
        let texts: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        if !(2..=6).contains(&texts.len()) {
            return None;
        }
        let ink = self.ink_on(area, self.picture.commonest_in(area))?;
        let spans = spans(&ink);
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
