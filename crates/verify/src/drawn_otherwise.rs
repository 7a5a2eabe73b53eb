//! A part without a partner may still show on the other side, where a gradient or a pseudo-element draws it.

use crate::{
    DrawnPage, Picture,
    compare::{Comparison, moved},
    gap::Axis,
    part::{PartId, Shape},
    perception::least_colour_change,
    picture::distance,
};
use protocol::Rect;
use styles::Colour;

/// In pixels: how far from its expected place a line is looked for.
const MAX_SHIFT_OF_A_LINE: i64 = 20;
/// In pixels: how far apart the points are at which a line is looked for, and how far from it its ground is read.
const STEP: usize = 3;
const BESIDE: i64 = 3;
/// In any channel.
const MIN_CONTRAST_OF_A_LINE: u8 = 6;
const MAX_CHANGE_OF_A_LINE: u8 = 32;
/// Of the points at which a line shows on its own side. Other things may lie over more of it on the other.
const MIN_SHARE_SHOWN: f64 = 0.6;

/// The colour of a thin line that passes through this point, which lies `across` it and `along` it.
fn ridge(picture: &Picture, through: Axis, along: i64, across: i64) -> Option<[u8; 3]> {
    let at = |across: i64| if through == Axis::Down { picture.at(along, across) } else { picture.at(across, along) };
    let own = at(across)?;
    let stands_out = |side: i64| at(across + side).is_some_and(|other| distance(own, other) >= MIN_CONTRAST_OF_A_LINE);
    if stands_out(BESIDE) && stands_out(-BESIDE) { Some(own) } else { None }
}

impl<'a> Comparison<'a> {
    /// The page of `side`, and the other.
    fn pages(&self, side: usize) -> [&'a DrawnPage<'a>; 2] {
        if side == 0 { [self.design, self.build] } else { [self.build, self.design] }
    }

    /// `offset` leads from the part's own page to the other.
    pub fn is_drawn_otherwise(&self, side: usize, part: PartId, offset: (f64, f64)) -> bool {
        match self.pages(side)[0].parts[part].shape {
            Shape::Line { is_upright } => {
                self.shows_line(side, part, offset, if is_upright { Axis::Across } else { Axis::Down })
            }
            Shape::Box => self.is_only_a_pattern(side, part, offset),
            Shape::Text => self.is_piece_of_neighbour(side, part),
            _ => false,
        }
    }

    fn shows_line(&self, side: usize, part: PartId, offset: (f64, f64), through: Axis) -> bool {
        let [page, other] = self.pages(side);
        let (rect, colour) = (page.parts[part].rect, page.drawn_colour(part).bytes());
        let lengthwise = if through == Axis::Down { Axis::Across } else { Axis::Down };
        let count = |picture: &Picture, rect: Rect, across: i64| {
            let (from, to) = lengthwise.span(rect.within(picture.area));
            let points =
                (from as i64..to as i64).step_by(STEP).filter_map(|along| ridge(picture, through, along, across));
            points.filter(|found| distance(*found, colour) <= MAX_CHANGE_OF_A_LINE).count()
        };
        let place = moved(rect, offset);
        if rect.within(self.pictures[side].area).area() == 0.0
            || place.within(self.pictures[1 - side].area).area() == 0.0
        {
            return false;
        }
        let start = through.span(rect).0.round() as i64;
        let shown = (start - 1..=start + 1).map(|across| count(self.pictures[side], rect, across)).max().unwrap_or(0);
        // An edge that stands for something else cannot stand for this line too.
        let partners = [&self.pairs.in_design, &self.pairs.in_build][side];
        let is_taken = |across: i64| {
            other.ids().skip(1).any(|id| {
                let (from, to) = through.span(other.parts[id].rect);
                let is_at = |edge: f64| (edge - across as f64).abs() <= BESIDE as f64 / 2.0;
                let is_as_long = lengthwise.length(other.parts[id].rect) * 2.0 > lengthwise.length(rect);
                partners[id].is_some()
                    && is_as_long
                    && through.lines_up(other.parts[id].rect, place)
                    && (is_at(from) || is_at(to))
            })
        };
        let expected = through.span(place).0.round() as i64;
        let is_there = |across: i64| {
            count(self.pictures[1 - side], place, across) as f64 >= shown as f64 * MIN_SHARE_SHOWN && !is_taken(across)
        };
        shown > 0 && (expected - MAX_SHIFT_OF_A_LINE..=expected + MAX_SHIFT_OF_A_LINE).any(is_there)
    }

    /// A box that draws only rules with a gradient, on a ground that the other side has too.
    fn is_only_a_pattern(&self, side: usize, part: PartId, offset: (f64, f64)) -> bool {
        let [page, _] = self.pages(side);
        let (own, behind) = (&page.parts[part], page.drawn_colour(page.parts[part].holder));
        let style = page.layout.style(own.painter);
        let stops = style.gradient.as_deref().unwrap_or_default();
        let is_ground = |colour: Colour| colour.distance(behind) < least_colour_change::OF_A_FILL;
        let has_lines = |other: &DrawnPage| {
            other
                .parts
                .iter()
                .any(|line| line.shape.is_line() && line.rect.within(moved(own.rect, offset)).area() > 0.0)
        };
        stops.iter().any(|stop| is_ground(stop.over(behind)))
            && self.is_mostly(side, own.rect, behind)
            && is_ground(page.drawn_colour(part))
            && has_lines(self.pages(side)[1])
    }

    fn is_mostly(&self, side: usize, rect: Rect, colour: Colour) -> bool {
        let commonest = self.pictures[side].palette(rect).into_iter().next();
        // What has to be scrolled to is in no picture.
        !self.pictures[side].holds(rect)
            || commonest.is_some_and(|(found, _)| found.distance(colour) < least_colour_change::OF_A_FILL)
    }

    /// With the text beside it, it makes up what is one text on the other side.
    fn is_piece_of_neighbour(&self, side: usize, part: PartId) -> bool {
        let [page, other] = self.pages(side);
        let partners = [&self.pairs.in_build, &self.pairs.in_design][side];
        page.ids_around(part, 2).any(|neighbour| {
            partners[neighbour].is_some_and(|whole| page.are_pieces_of([part, neighbour], &other.parts[whole].key))
        })
    }
}

impl DrawnPage<'_> {
    /// Whether two texts make up `key`, in the order in which they come.
    pub(crate) fn are_pieces_of(&self, [one, other]: [PartId; 2], key: &str) -> bool {
        let [first, second] = [one.min(other), one.max(other)].map(|part| &self.parts[part].key);
        one != other && !first.is_empty() && !second.is_empty() && key.strip_prefix(first) == Some(second)
    }
}
