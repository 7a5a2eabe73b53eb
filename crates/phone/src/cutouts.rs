//! Cuts icons and photos out of the screenshot.

use crate::{
    area::{Area, px},
    picture::{Grid, Picture, Rgb, difference, mean},
};

/// A pixel that differs this little from the ground is clear, and one that differs this much more is solid.
const CLEAR: i32 = 7;
const SOLID: i32 = 60;
const MAX_ICON: i32 = px(56);
/// The pixels of a one-coloured icon are this close to a blend of its colour with the ground.
const MAX_TINT_ERROR: i32 = 26;
/// Two cut-outs whose pixels differ less on average are one picture.
const MAX_TWIN_ERROR: i64 = 14;

pub(crate) struct Cutout {
    pub pixels: Grid<[u8; 4]>,
    /// If it has one colour, its pixels are only a stencil, so that a style can colour it.
    pub tint: Option<Rgb>,
}

/// Paints over an area with a blend of what is above and below it.
pub(crate) fn erase(picture: &mut Picture, area: Area) {
    let area = area.within(picture.area());
    let beside = |x: i32, y: i32| mean((-px(3)..=px(3)).map(|across| picture.at(x + across, y)));
    let ends: Vec<_> = (area.left..area.right).map(|x| (beside(x, area.top - 1), beside(x, area.bottom))).collect();
    for (x, y) in area.points() {
        let (above, below) = ends[(x - area.left) as usize];
        picture.set(x, y, blend(above, below, (y - area.top) as f32 / area.height() as f32));
    }
}

/// A share above 1 goes past `to`.
fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|channel| (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share).round() as u8)
}

fn tint_of(picture: &Picture, ground: Rgb) -> Option<Rgb> {
    if picture.area().width().max(picture.area().height()) > MAX_ICON {
        return None;
    }
    let colours = picture.area().points().map(|(x, y)| picture.at(x, y));
    let mut ink: Vec<_> = colours.filter(|colour| difference(*colour, ground) > CLEAR * 2).collect();
    ink.sort_by_key(|colour| -difference(*colour, ground));
    let tint = *ink.get(ink.len() / 8)?;
    let is_other = |colour: &&Rgb| {
        let share = difference(**colour, ground) as f32 / difference(tint, ground) as f32;
        difference(**colour, blend(ground, tint, share)) > MAX_TINT_ERROR.max(difference(tint, ground) / 5)
    };
    let is_square_photo = ink.len() as i64 * 100 > picture.area().size() * 95;
    if is_square_photo || ink.iter().filter(is_other).count() * 30 > ink.len() {
        return None;
    }
    Some(tint)
}

/// The ground that can be reached from the edge, with the soft pixels next to it.
fn outside_of(picture: &Picture, ground: Rgb) -> Grid<bool> {
    let whole = picture.area();
    let mut outside = Grid::filled(whole, false);
    let is_edge = |(x, y): &(i32, i32)| !Area::sized(*x, *y, 1, 1).overlaps(whole.grown(-1, -1));
    let is_ground = |(x, y): &(i32, i32)| difference(picture.at(*x, *y), ground) <= CLEAR * 2;
    let mut open: Vec<_> = whole.points().filter(is_edge).filter(is_ground).collect();
    while let Some((x, y)) = open.pop() {
        for point in Area::sized(x, y, 1, 1).grown(1, 1).within(whole).points() {
            if !outside.at(point.0, point.1) && is_ground(&point) {
                open.push(point);
            }
            outside.set(point.0, point.1, true);
        }
    }
    outside
}

impl Cutout {
    pub fn opaque(picture: &Picture) -> Self {
        Self::from_fn(picture, None, |x, y| (picture.at(x, y), 1.0))
    }

    fn from_fn(picture: &Picture, tint: Option<Rgb>, pixel: impl Fn(i32, i32) -> (Rgb, f32)) -> Self {
        let with_alpha = |x, y| {
            let ([red, green, blue], alpha) = pixel(x, y);
            if alpha <= 0.0 { [0; 4] } else { [red, green, blue, (alpha * 255.0) as u8] }
        };
        Self { pixels: Grid::from_fn(picture.area().width() as u16, picture.area().height() as u16, with_alpha), tint }
    }

    /// Without the ground, so that it can lie on another.
    pub fn lifted(picture: &Picture, ground: Rgb) -> Self {
        let strength = |x, y| difference(picture.at(x, y), ground) - CLEAR;
        if let Some(tint) = tint_of(picture, ground) {
            let full = (difference(tint, ground) - CLEAR).max(1) as f32;
            return Self::from_fn(picture, Some(tint), |x, y| ([0; 3], strength(x, y) as f32 / full));
        }
        let whole = picture.area();
        let inked = whole.points().filter(|(x, y)| strength(*x, *y) > CLEAR).count() as i64;
        let outside = outside_of(picture, ground);
        let reached = whole.points().filter(|(x, y)| outside.at(*x, *y)).count() as i64;
        if reached * 100 < whole.size() {
            return Self::opaque(picture);
        }
        // In a logo, the holes of letters are ground too. In a photo, what has the ground's colour is not.
        let has_holes = inked * 2 < whole.size();
        Self::from_fn(picture, None, |x, y| {
            let alpha =
                if has_holes || outside.at(x, y) { (strength(x, y) as f32 / SOLID as f32).min(1.0) } else { 1.0 };
            (blend(ground, picture.at(x, y), 1.0 / alpha.max(0.01)), alpha)
        })
    }

    /// The same icon in another row lies a little differently on the pixels.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let (own, others) = (self.pixels.area(), other.pixels.area());
        let is_as_large = (own.width() - others.width()).abs() <= 1 && (own.height() - others.height()).abs() <= 1;
        if !is_as_large || self.tint.is_some() != other.tint.is_some() {
            return false;
        }
        let mut total = 0;
        let mut unlike = 0;
        for (x, y) in own.points() {
            let pairs = self.pixels.at(x, y).into_iter().zip(other.pixels.at(x, y));
            let error = pairs.map(|(one, other)| one.abs_diff(other)).max().unwrap_or(0);
            total += i64::from(error);
            unlike += i64::from(error > 150);
        }
        total < own.size() * MAX_TWIN_ERROR && unlike * 200 < own.size()
    }
}
