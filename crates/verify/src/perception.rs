//! How much a difference shows to a person. It is 0 for one that nobody would see, and 1 at most.

use crate::{
    DrawnPage,
    compare::Comparison,
    frames::{Border, cast_shadows, frame_of},
    part::{PartId, Shape},
    properties::Property,
};
use layout::Shadow;
use styles::Colour;

/// The least distance in OKLab that shows. The eye is keener for an area than for a thin stroke.
pub(crate) mod least_colour_change {
    pub const OF_A_LARGE_FILL: f32 = 0.01;
    pub const OF_A_FILL: f32 = 0.022;
    pub const OF_A_TEXT: f32 = 0.05;
    pub const OF_A_LINE: f32 = 0.055;
    /// Of a line against its ground, to be there at all.
    pub const TO_SHOW: f32 = 0.025;
    /// From here on, it is plainly another colour.
    pub const COMPLETE: f32 = 0.35;
}

/// In pixels, unless it is a share.
mod least {
    pub const FONT_SIZE: f64 = 0.75;
    pub const LARGE_FONT_SIZE: f64 = 1.5;
    pub const FONT_WEIGHT: f64 = 100.0;
    /// Two weights or two fonts may be drawn alike. These shares of a text's width and of its ink tell that they are not.
    pub const SHARE_OF_TEXT_WIDTH: f64 = 0.006;
    pub const SHARE_OF_INK_WITH_WIDTH: f64 = 0.04;
    pub const SHARE_OF_INK: f64 = 0.15;
    pub const SHARE_OF_WIDTH_ALONE: f64 = 0.02;
    pub const LETTER_SPACING: f64 = 1.0;
    pub const LETTER_SPACING_IN_EM: f64 = 0.04;
    pub const LINE_HEIGHT_OF_A_PARAGRAPH: f64 = 2.0;
    pub const LINE_HEIGHT: f64 = 6.0;
    pub const BORDER_WIDTH: f64 = 0.9;
    pub const RADIUS: f64 = 2.5;
    /// The corner of a small mark shows sooner.
    pub const SHARE_OF_SIDE: f64 = 0.2;
    /// Its opacity times its reach.
    pub const SHADOW: f64 = 0.5;
    pub const LENGTH: f64 = 2.75;
    pub const SHARE_OF_LENGTH: f64 = 0.025;
    pub const GAP: f64 = 3.5;
    pub const SHARE_OF_GAP: f64 = 0.08;
}

const LARGE_FONT: f64 = 20.0;
/// In square pixels.
const MIN_LARGE_FILL: f64 = 150_000.0;
/// What a difference shows once it shows at all, and what it shows at the most.
const FAINTEST: f64 = 0.04;
const STRONGEST: f64 = 0.35;
/// In pixels. A gap that has changed by this much shows fully.
const GAP_THAT_SHOWS_FULLY: f64 = 60.0;

fn graded(is_visible: bool, share: f64) -> f64 {
    if is_visible { FAINTEST + (STRONGEST - FAINTEST) * share.clamp(0.0, 1.0) } else { 0.0 }
}

fn share_of_change(one: f64, other: f64) -> f64 {
    (one - other).abs() / one.max(other).max(1.0)
}

pub(crate) fn of_colour([one, other]: [Colour; 2], least: f32) -> f64 {
    let distance = one.distance(other);
    graded(distance >= least, f64::from(distance / least_colour_change::COMPLETE))
}

pub(crate) fn of_length(frozen: f64, now: f64) -> f64 {
    let share = share_of_change(frozen, now);
    graded((frozen - now).abs() >= least::LENGTH && share >= least::SHARE_OF_LENGTH, 2.0 * share)
}

pub(crate) fn of_gap(frozen: f64, now: f64) -> f64 {
    let change = (frozen - now).abs();
    graded(change >= least::GAP && share_of_change(frozen, now) >= least::SHARE_OF_GAP, change / GAP_THAT_SHOWS_FULLY)
}

/// Packages and bundlers add words to a font's name, as in `Inter Variable` and `__Inter_d65c78`.
fn plain_font_name(name: &str) -> String {
    let is_added = |word: &str| {
        let is_hash = word.len() >= 6 && word.chars().all(|letter| letter.is_ascii_hexdigit());
        is_hash || ["", "variable", "var", "vf", "web"].contains(&word)
    };
    name.to_lowercase().split([' ', '_', '-', '"']).filter(|word| !is_added(word)).collect()
}

fn strength(shadows: &[&Shadow]) -> f64 {
    let of = |shadow: &&Shadow| {
        let reach = shadow.blur / 2.0 + shadow.x.abs().max(shadow.y.abs()) + shadow.spread;
        f64::from(shadow.colour.map_or(0.0, |colour| colour.alpha)) * reach.max(0.0)
    };
    shadows.iter().map(of).sum()
}

impl DrawnPage<'_> {
    /// With what lies behind it.
    pub(crate) fn drawn_colour(&self, part: PartId) -> Colour {
        let own = &self.parts[part];
        let behind = if own.shape == Shape::Box { self.drawn_colour(own.holder) } else { self.ground_of(part) };
        own.colour.over(behind)
    }

    fn ground_of(&self, part: PartId) -> Colour {
        if part == PartId::GROUND { Colour::WHITE } else { self.drawn_colour(self.parts[part].holder) }
    }

    /// With its colour as it is drawn.
    fn border(&self, part: PartId, side: usize) -> Option<Border> {
        let border = frame_of(self.layout, self.parts[part].painter)[side]?;
        Some(Border { colour: border.colour.over(self.drawn_colour(part)), ..border })
    }

    /// Whether it can be told from the box and from its ground.
    fn shows_border(&self, part: PartId, side: usize) -> bool {
        let shows_on = |behind: Colour| {
            self.border(part, side).is_some_and(|border| border.colour.distance(behind) >= least_colour_change::TO_SHOW)
        };
        shows_on(self.drawn_colour(part)) && shows_on(self.ground_of(part))
    }

    fn seen_radius(&self, part: PartId, corner: usize) -> f64 {
        let own = &self.parts[part];
        self.layout.style(own.node).corners[corner]
            .max(self.layout.style(own.painter).corners[corner])
            .min(own.rect.w.min(own.rect.h) / 2.0)
    }

    /// In units of its font size, and without its letter spacing.
    fn text_width(&self, part: PartId) -> f64 {
        let Some(text) = &self.layout.node(self.parts[part].node).text else { return 0.0 };
        let spacing = self.layout.style(self.parts[part].node).letter_spacing * text.words.chars().count() as f64;
        let width = text.needs.unwrap_or_else(|| text.lines.iter().map(|line| line.w).sum::<f64>() - spacing);
        width / self.font_size(part)
    }
}

impl Comparison<'_> {
    fn both<T>(&self, [own, built]: [PartId; 2], of: impl Fn(&DrawnPage, PartId) -> T) -> [T; 2] {
        [of(self.design, own), of(self.build, built)]
    }

    /// Whether a text has other letters. A font may have one face for several weights, or several names.
    fn has_other_letters(&self, pair: [PartId; 2]) -> bool {
        let [frozen, now] = self.both(pair, |page, part| page.text_width(part));
        let least_ink = if share_of_change(frozen, now) >= least::SHARE_OF_TEXT_WIDTH {
            least::SHARE_OF_INK_WITH_WIDTH
        } else {
            least::SHARE_OF_INK
        };
        if share_of_change(frozen, now) >= least::SHARE_OF_WIDTH_ALONE
            && self.design.font(pair[0]) != self.build.font(pair[1])
        {
            return true;
        }
        let ink = |side: usize, page: &DrawnPage| {
            let ink = self.pictures[side].ink(page.inked(pair[side]))?;
            Some(ink / page.font_size(pair[side]).powi(2))
        };
        ink(0, self.design)
            .zip(ink(1, self.build))
            .is_none_or(|(frozen, now)| share_of_change(frozen, now) >= least_ink)
    }

    fn of_border(&self, pair: [PartId; 2], side: usize) -> f64 {
        if self.design.parts[pair[0]].shape.is_line() {
            let [frozen, now] = self.both(pair, |page, part| page.parts[part].rect.w.min(page.parts[part].rect.h));
            let colour =
                of_colour(self.both(pair, |page, part| page.drawn_colour(part)), least_colour_change::OF_A_LINE);
            return colour.max(graded((frozen - now).abs() >= least::BORDER_WIDTH, share_of_change(frozen, now)));
        }
        let shown = self.both(pair, |page, part| page.shows_border(part, side));
        let fills = self.both(pair, |page, part| page.drawn_colour(part));
        match self.both(pair, |page, part| page.border(part, side)) {
            _ if shown == [false; 2] => 0.0,
            [Some(frozen), Some(now)] => {
                let is_other = (frozen.width - now.width).abs() >= least::BORDER_WIDTH || frozen.style != now.style;
                of_colour([frozen.colour, now.colour], least_colour_change::OF_A_LINE).max(graded(is_other, 0.3))
            }
            [frozen, now] => {
                let edges =
                    [frozen.map_or(fills[0], |border| border.colour), now.map_or(fills[1], |border| border.colour)];
                of_colour(edges, least_colour_change::TO_SHOW)
            }
        }
    }

    fn of_radius(&self, pair: [PartId; 2], corner: usize) -> f64 {
        let [frozen, now] = self.both(pair, |page, part| page.seen_radius(part, corner));
        let [least_side, _] = self.both(pair, |page, part| page.parts[part].rect.w.min(page.parts[part].rect.h));
        let are_round = self.both(pair, |page, part| {
            page.seen_radius(part, corner) * 2.0
                >= page.parts[part].rect.w.min(page.parts[part].rect.h) * (1.0 - least::SHARE_OF_SIDE / 2.0)
        });
        // The corner of a fill that can hardly be told from its ground does not show either.
        let has_edge = self.both(pair, |page, part| {
            page.parts[part].shape != Shape::Box
                || page.shows_border(part, corner)
                || page.layout.style(page.parts[part].painter).has_background_image
                || page.drawn_colour(part).distance(page.ground_of(part)) >= least_colour_change::OF_A_FILL
        });
        let is_visible = (frozen - now).abs() >= least::RADIUS.min(least_side * least::SHARE_OF_SIDE)
            && are_round != [true; 2]
            && has_edge.contains(&true);
        graded(is_visible, (frozen - now).abs() / least_side.max(1.0))
    }

    /// A gradient may be flat, or differ from a fill by less than shows.
    fn of_background_image(&self, pair: [PartId; 2]) -> f64 {
        let stops = self.both(pair, |page, part| {
            let (style, fill) = (page.layout.style(page.parts[part].node), page.drawn_colour(part));
            let stops = if style.has_background_image { style.gradient.clone()? } else { vec![fill] };
            (!style.has_background_url).then(|| Vec::from_iter(stops.into_iter().map(|stop| stop.over(fill))))
        });
        let [Some(frozen), Some(now)] = stops else { return graded(true, 0.5) };
        let pairs = frozen.iter().flat_map(|one| now.iter().map(|other| [*one, *other]));
        pairs.map(|colours| of_colour(colours, least_colour_change::OF_A_FILL)).fold(0.0, f64::max)
    }

    /// Icon sets leave more or less room around a drawing, so what counts is how large that is drawn.
    fn of_size(&self, pair: [PartId; 2]) -> f64 {
        let rects = self.both(pair, |page, part| page.parts[part].rect);
        let of_boxes = of_length(rects[0].w, rects[1].w).max(of_length(rects[0].h, rects[1].h));
        match [0, 1].map(|side| self.pictures[side].extent(rects[side])) {
            [Some(frozen), Some(now)] if self.design.parts[pair[0]].shape == Shape::Icon => {
                of_boxes.min(of_length(frozen.w.max(frozen.h), now.w.max(now.h)))
            }
            _ => of_boxes,
        }
    }

    fn of_text(&self, pair: [PartId; 2], property: Property) -> f64 {
        let styles = [(self.design, pair[0]), (self.build, pair[1])]
            .map(|(page, part)| page.layout.style(page.parts[part].node));
        let sizes = self.both(pair, |page, part| page.font_size(part));
        match property {
            Property::FontSize => graded(
                (sizes[0] - sizes[1]).abs()
                    >= if sizes[0] < LARGE_FONT { least::FONT_SIZE } else { least::LARGE_FONT_SIZE },
                2.0 * share_of_change(sizes[0], sizes[1]),
            ),
            Property::FontWeight => {
                let change = (styles[0].font_weight - styles[1].font_weight).abs();
                graded(
                    change >= least::FONT_WEIGHT && self.has_other_letters(pair),
                    (change - least::FONT_WEIGHT) / 600.0,
                )
            }
            Property::Font => {
                let [frozen, now] = self.both(pair, |page, part| plain_font_name(page.font(part)));
                graded(frozen != now && self.has_other_letters(pair), 0.3)
            }
            Property::LetterSpacing => {
                let change = (styles[0].letter_spacing - styles[1].letter_spacing).abs();
                graded(change >= least::LETTER_SPACING.min(least::LETTER_SPACING_IN_EM * sizes[0]), change / sizes[0])
            }
            Property::LineHeight => {
                let [frozen, now] = [0, 1].map(|side| styles[side].line_height.unwrap_or(1.2 * sizes[side]));
                let text = self.design.layout.node(self.design.parts[pair[0]].node).text.as_ref();
                let is_paragraph = text.is_some_and(|text| text.lines.len() > 1);
                let least = if is_paragraph { least::LINE_HEIGHT_OF_A_PARAGRAPH } else { least::LINE_HEIGHT };
                graded((frozen - now).abs() >= least, share_of_change(frozen, now))
            }
            Property::Case => {
                let [frozen, now] = self.both(pair, |page, part| page.text_width(part));
                graded(share_of_change(frozen, now) >= least::SHARE_OF_TEXT_WIDTH, 0.4)
            }
            _ => graded(true, 0.3),
        }
    }

    /// Of a property that has another value in the build.
    pub fn visibility(&self, pair: [PartId; 2], property: Property) -> f64 {
        let colours = self.both(pair, |page, part| page.drawn_colour(part));
        let of_any = |sides: Option<usize>, of: &dyn Fn(usize) -> f64| {
            sides.map_or(0..4, |side| side..side + 1).map(of).fold(0.0, f64::max)
        };
        self.unless_exact(match property {
            Property::Background if self.design.parts[pair[0]].rect.area() >= MIN_LARGE_FILL => {
                of_colour(colours, least_colour_change::OF_A_LARGE_FILL)
            }
            Property::Background => of_colour(colours, least_colour_change::OF_A_FILL),
            Property::Colour => of_colour(colours, least_colour_change::OF_A_TEXT),
            Property::BackgroundImage => self.of_background_image(pair),
            Property::Shadow => {
                let [frozen, now] =
                    self.both(pair, |page, part| strength(&cast_shadows(page.layout, page.parts[part].painter)));
                graded(
                    (frozen - now).abs() >= least::SHADOW && share_of_change(frozen, now) >= 1.0 / 3.0,
                    (frozen - now).abs() / 12.0,
                )
            }
            Property::Border(sides) => of_any(sides, &|side| self.of_border(pair, side)) / 2.0,
            Property::Radius(corners) => of_any(corners, &|corner| self.of_radius(pair, corner)),
            Property::Size => self.of_size(pair),
            _ => self.of_text(pair, property),
        })
    }

    /// An exact comparison tells also what nobody would see.
    pub fn unless_exact(&self, visibility: f64) -> f64 {
        if self.is_exact { visibility.max(FAINTEST / 4.0) } else { visibility }
    }
}

#[test]
fn a_font_is_the_same_under_the_name_of_its_package() {
    for name in ["Inter Variable", "__Inter_d65c78", "inter-var"] {
        assert_eq!(plain_font_name(name), "inter");
    }
    assert_ne!(plain_font_name("Inter Tight"), "inter");
}
