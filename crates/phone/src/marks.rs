//! Finds dividers, icons and photos among the pixels that nothing else explains.

use crate::{
    area::{Area, px},
    picture::{Grid, Picture, Rgb, difference},
};

const MIN_DIVIDER_CONTRAST: i32 = 7;
const MIN_DIVIDER_LENGTH: i32 = px(48);
const MAX_DIVIDER_THICKNESS: i32 = px(3);
/// Ink is joined on a coarser grid, so that the strokes of one icon stay together.
const CELL: i32 = px(2);
const REACH_IN_CELLS: i32 = 2;
const MAX_GAP_IN_ICON: i32 = px(8);
const MAX_ICON: i32 = px(32);
const MAX_MARKS: usize = 400;

/// Level lines, with their colours.
pub(crate) fn dividers(picture: &Picture, taken: &Grid<bool>) -> Vec<(Area, Rgb)> {
    let whole = picture.area();
    let mut lines: Vec<(Area, Rgb)> = Vec::new();
    for y in 0..whole.bottom {
        let is_thin = |x: i32| {
            let [above, here, below] =
                [-MAX_DIVIDER_THICKNESS, 0, MAX_DIVIDER_THICKNESS].map(|down| picture.at(x, y + down));
            let stands_out = difference(here, above).min(difference(here, below)) >= MIN_DIVIDER_CONTRAST;
            stands_out && !taken.at(x, y) && difference(here, picture.at(x + 1, y)) <= MIN_DIVIDER_CONTRAST * 2
        };
        let mut x = 0;
        while x < whole.right {
            let length = (x..whole.right).take_while(|x| is_thin(*x)).count() as i32;
            let line = Area::sized(x, y, length, 1);
            x += length + 1;
            if length < MIN_DIVIDER_LENGTH {
                continue;
            }
            let colour = picture.commonest_in(line);
            let ground = picture.at(line.centre().0, y + MAX_DIVIDER_THICKNESS);
            match lines.iter_mut().rev().take(8).find(|(above, _)| above.grown(0, 1).overlaps(line)) {
                Some((above, kept)) => {
                    *above = above.with(line);
                    *kept = std::cmp::max_by_key(*kept, colour, |colour| difference(*colour, ground));
                }
                None => lines.push((line, colour)),
            }
        }
    }
    lines.truncate(MAX_MARKS);
    lines
}

/// The boxes of the connected pieces of ink. The largest comes first.
pub(crate) fn pieces(whole: Area, is_ink: impl Fn(i32, i32) -> bool) -> Vec<Area> {
    let mut cells =
        Grid::<Option<Area>>::filled(Area::sized(0, 0, whole.right / CELL + 1, whole.bottom / CELL + 1), None);
    for (x, y) in whole.grown(-px(1), -px(1)).points().filter(|(x, y)| is_ink(*x, *y)) {
        let point = Area::sized(x, y, 1, 1);
        cells.set(x / CELL, y / CELL, Some(cells.at(x / CELL, y / CELL).map_or(point, |ink| ink.with(point))));
    }
    let mut pieces = Vec::new();
    for start in cells.area().points() {
        let Some(mut piece) = cells.at(start.0, start.1) else { continue };
        let mut open = vec![start];
        while let Some((x, y)) = open.pop() {
            for (x, y) in Area::sized(x, y, 1, 1).grown(REACH_IN_CELLS, REACH_IN_CELLS).within(cells.area()).points() {
                let Some(ink) = cells.at(x, y) else { continue };
                piece = piece.with(ink);
                cells.set(x, y, None);
                open.push((x, y));
            }
        }
        // The outermost pixels are often a scroll bar or a blend, so they join a piece but never make one.
        pieces.push(piece.snapped_to(whole));
    }
    pieces.sort_by_key(|piece| -piece.size());
    pieces.truncate(MAX_MARKS);
    let mut joined: Vec<Area> = Vec::new();
    for piece in pieces {
        let is_one_icon = |other: &&mut Area| {
            let both = other.with(piece);
            other.grown(MAX_GAP_IN_ICON, MAX_GAP_IN_ICON).overlaps(piece) && both.width().max(both.height()) <= MAX_ICON
        };
        match joined.iter_mut().find(is_one_icon) {
            Some(other) => *other = other.with(piece),
            None => joined.push(piece),
        }
    }
    joined
}
